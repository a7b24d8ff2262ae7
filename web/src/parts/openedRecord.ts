import { signal } from "@preact/signals";
import type { Shapes } from "../client/api";

/** The record that a parent has opened. It stays open while it is watched, and after Back. */
export const openedRecord = signal<Shapes["CheckedRecord"] | null>(null);
