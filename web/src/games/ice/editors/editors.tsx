import type { RuleEditor } from "../../../kit";
import type { Ice } from "../types";
import { BoardEditor } from "./BoardEditor";
import { DieEditor } from "./DieEditor";
import "./editors.css";

export const EDITORS: Partial<Record<keyof Ice["rules"], RuleEditor>> = {
  board: BoardEditor,
  white: (props) => <DieEditor die="white" {...props} />,
  blue: (props) => <DieEditor die="blue" {...props} />,
};
