import { settings } from "../../base/settings";
import { Languages } from "../home/Languages";
import { Household } from "./Household";
import { PasteLink } from "./PasteLink";
import { Row, RowSwitch } from "./Row";

const SWITCHES = ["voice", "effects", "nudges", "calm", "brisk"] as const;

/** This device's settings. */
export function Settings() {
  return (
    <>
      <PasteLink />
      <Household />
      <Row id="parent-language">
        <Languages />
      </Row>
      {SWITCHES.map((name) => (
        <Row key={name} id={`parent-${name}`}>
          <RowSwitch
            id={`parent-${name}`}
            on={settings[name].value}
            onChange={(on) => {
              settings[name].value = on;
            }}
          />
        </Row>
      ))}
    </>
  );
}
