export { Lobby } from "../../parts/Lobby";
