import type { RuleEditor } from "../../shell/game";
import { BoardEditor } from "./BoardEditor";
import { DieEditor } from "./DieEditor";
import "./editors.css";

export const EDITORS: Record<string, RuleEditor> = {
  board: BoardEditor,
  white: (props) => <DieEditor die="white" {...props} />,
  blue: (props) => <DieEditor die="blue" {...props} />,
};
