/** The method and path of each operation on a server. The type checker holds them to the schema. */
import type { paths } from "../base/schema";
import type { Operation, Operations } from "./transport";

type Method = "get" | "post" | "delete";

type Endpoint<Name extends Operation> = {
  [Path in keyof paths]: {
    [Verb in Method]: paths[Path][Verb] extends Operations[Name] ? [Verb, Path] : never;
  }[Method];
}[keyof paths];

export const ENDPOINTS: { [Name in Operation]: Endpoint<Name> } = {
  get_catalogue: ["get", "/api/catalogue"],
  check_rules: ["post", "/api/rules"],
  read_rules_file: ["post", "/api/rules/file"],
  list_rooms: ["get", "/api/rooms"],
  move_rooms: ["post", "/api/household/rooms"],
  check_household: ["get", "/api/household"],
  export_shelf: ["get", "/api/shelf"],
  import_shelf: ["post", "/api/shelf"],
  get_import_progress: ["get", "/api/shelf/progress"],
  create_pairing: ["post", "/api/pairings"],
  redeem_pairing: ["post", "/api/pairings/key"],
  suggest_help: ["post", "/api/help"],
  create_room: ["post", "/api/rooms"],
  create_tutorial: ["post", "/api/tutorials"],
  get_room: ["get", "/api/rooms/{id}"],
  delete_room: ["delete", "/api/rooms/{id}"],
  play_event: ["post", "/api/rooms/{id}/events"],
  undo: ["post", "/api/rooms/{id}/undo"],
  get_hint: ["get", "/api/rooms/{id}/hint"],
  play_again: ["post", "/api/rooms/{id}/again"],
  create_invite: ["post", "/api/rooms/{id}/invites"],
  redeem_code: ["post", "/api/codes"],
  take_seat: ["post", "/api/rooms/{id}/seats"],
  reseat: ["post", "/api/rooms/{id}/seats/{seat}"],
  get_record: ["get", "/api/rooms/{id}/record"],
  replay_room: ["get", "/api/rooms/{id}/replay"],
  replay_file: ["post", "/api/replays"],
  wish_last_round: ["post", "/api/rooms/{id}/last-round"],
  withdraw_last_round: ["delete", "/api/rooms/{id}/last-round"],
  claim_seat: ["post", "/api/rooms/{id}/seats/{seat}/device"],
  get_trail: ["get", "/api/trails/{game}"],
  get_overview: ["get", "/api/household/people/{id}/overview"],
  open_puzzle: ["post", "/api/puzzles"],
  retry_puzzle: ["post", "/api/rooms/{id}/retry"],
  get_household: ["get", "/api/household/contents"],
  edit_household: ["post", "/api/household/contents"],
  get_news: ["get", "/api/household/news"],
  check_record: ["post", "/api/records"],
};

/** A path's address beside the page. Parameters that the path does not name go in the query. */
export function apiUrl(path: string, params: object = {}): string {
  const query = new URLSearchParams();
  let filled = path;
  for (const [name, value] of Object.entries(params)) {
    if (path.includes(`{${name}}`)) filled = filled.replace(`{${name}}`, encodeURIComponent(value));
    else if (value !== undefined) query.set(name, value);
  }
  const url = new URL(`.${filled}`, location.href);
  url.search = query.toString();
  return url.href;
}
