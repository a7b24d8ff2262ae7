export { afterTutorial } from "../../parts/afterTutorial";
