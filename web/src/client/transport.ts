/** How the page reaches the table: over HTTP on a server, or by messages to a worker on the site. */
import type { components, paths } from "../base/schema";
import type { Note } from "./device/account";

type Method = "get" | "post" | "delete";

/** The server's operations by route, such as "GET /api/rooms/{id}". The site knows the same routes. */
type Operations = {
  [Each in RouteAndOperation as Each["route"]]: Each["operation"];
};

type RouteAndOperation = {
  [Path in keyof paths]: {
    [Verb in Method]: paths[Path] extends Record<Verb, infer Operation>
      ? { route: `${Uppercase<Verb>} ${Path}`; operation: Operation }
      : never;
  }[Method];
}[keyof paths];

export type Route = keyof Operations;

type Present<Part> = [NonNullable<Part>] extends [never] ? unknown : NonNullable<Part>;
type Content<Part> = Part extends { content: infer Kinds } ? Kinds[keyof Kinds] : undefined;

type Params<R extends Route> = Present<Operations[R]["parameters"]["path"]> &
  Present<Operations[R]["parameters"]["query"]>;

/** JSON, or else a file, which the schema calls a string. */
type Body<R extends Route> =
  Content<Operations[R]["requestBody"]> extends infer Sent
    ? Sent extends string
      ? Blob
      : Sent
    : never;

type Responses<R extends Route> = Operations[R]["responses"];

export type Answer<R extends Route> = Content<Responses<R>[keyof Responses<R> & (200 | 201 | 204)]>;

/** The secrets that a device shows. It may do whatever any of them allows. */
export interface Credentials {
  /** The household's key. New rooms belong to it. */
  token?: string;
  keys?: readonly string[];
}

export interface Call<R extends Route = Route> extends Credentials {
  params?: Params<R>;
  body?: Body<R>;
  /** The idempotency key: a repeat of the call has no second effect. */
  key?: string;
  /** Called when an answer is so late that the connection is in doubt. */
  onLate?(): void;
}

export interface Listener {
  /** The version that is known already. */
  since(): number;
  credentials(): Credentials;
  /** `rewound` if the table has less than was known, as after a backup is restored. */
  onRoom(room: components["schemas"]["Room"], rewound: boolean): void;
  /** Changes may be missed from now on. The transport goes on trying, and may call this again. */
  onLost(): void;
  /** The room does not exist. Nothing more follows. */
  onGone(): void;
}

export interface Transport {
  /** One try. A refusal, or the lack of an answer, is thrown as an `ApiError`. */
  request<R extends Route>(route: R, call: Call<R>): Promise<Answer<R>>;
  /** Listen to a room until the returned function is called. */
  listen(room: string, listener: Listener): () => void;
  /** Present when the games are kept on this device, where no other can reach them. */
  device?: {
    /** What a parent should know about the games and the offline copy. It reads signals. */
    notes(): Note[];
  };
}
