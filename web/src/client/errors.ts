/** Failed requests, and how they are told in the page's language. */

import { hasMessage, t, type Variables } from "../base/messages";
import type { components } from "../base/schema";
import type { Line } from "../kit/game";

/** A refusal by the table or by a game's rules, or with the code "offline" the lack of an answer. */
export class ApiError extends Error {
  constructor(
    readonly code: string,
    detail = "",
    readonly details: Record<string, unknown> = {},
  ) {
    super(detail);
    // Safari gives every error a `line` of its own, which would hide the one below.
    Reflect.deleteProperty(this, "line");
  }

  /** The details that a message can name. */
  get variables(): Variables {
    const plain = (value: unknown) => (typeof value === "number" ? value : String(value));
    return Object.fromEntries(
      Object.entries(this.details).map(([key, value]) => [key, plain(value)]),
    );
  }

  /** The message for a caption. A code that has none is shown as it is. */
  get line(): Line {
    const id = `error-${this.code}`;
    if (hasMessage(id)) return { id, variables: this.variables };
    return { id: "error-other", variables: { code: this.code } };
  }
}

/** The codes by which the page decides: the table's, and those for what never reached it. */
type Code = components["schemas"]["TableRefusalCode"] | "no-physics" | "offline" | "broken-link";

/** Whether something that was thrown is a refusal with one of these codes. */
export function hasCode(error: unknown, ...codes: Code[]): error is ApiError {
  return error instanceof ApiError && codes.includes(error.code as Code);
}

/** Whether the same request may succeed a moment later. */
export const isTemporary = (error: unknown) =>
  hasCode(error, "offline", "busy", "store-unavailable");

/** Any failure as a sentence in the page's language. */
export function errorText(error: unknown): string {
  return error instanceof ApiError ? t(error.line.id, error.line.variables) : t("error-page");
}
