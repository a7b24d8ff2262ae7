/** How the page reaches the table: over HTTP on a server, or by messages to a worker on the site. */
import type { components, operations } from "../base/schema";
import type { Note } from "./device/account";

export type Operations = operations;
export type Operation = keyof Operations;

type Present<Part> = [NonNullable<Part>] extends [never] ? unknown : NonNullable<Part>;
type Content<Part> = Part extends { content: infer Kinds } ? Kinds[keyof Kinds] : undefined;

type Params<Name extends Operation> = Present<Operations[Name]["parameters"]["path"]> &
  Present<Operations[Name]["parameters"]["query"]>;

/** JSON, or else a file, which the schema calls a string. */
type Body<Name extends Operation> =
  Content<Operations[Name]["requestBody"]> extends infer Sent
    ? Sent extends string
      ? Blob
      : Sent
    : never;

type Responses<Name extends Operation> = Operations[Name]["responses"];

export type Answer<Name extends Operation> = Content<
  Responses<Name>[keyof Responses<Name> & (200 | 201 | 204)]
>;

/** The secrets that a device shows. It may do whatever any of them allows. */
export interface Credentials {
  /** The household's key. New rooms belong to it. */
  token?: string;
  keys?: readonly string[];
}

export interface Call<Name extends Operation = Operation> extends Credentials {
  params?: Params<Name>;
  body?: Body<Name>;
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
  request<Name extends Operation>(operation: Name, call: Call<Name>): Promise<Answer<Name>>;
  /** Listen to a room until the returned function is called. */
  listen(room: string, listener: Listener): () => void;
  /** Present when the games are kept on this device, where no other can reach them. */
  device?: {
    /** What a parent should know about the games and the offline copy. It reads signals. */
    notes(): Note[];
  };
}
