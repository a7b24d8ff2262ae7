/**
 * What is known of a room after a message about it. Answers and the socket overtake each other, so
 * each is believed only in part.
 */
import type { Room, Shapes } from "./api";

export interface Known {
  room: Room;
  /** The version at which an answer last said which seats are this device's. */
  seatsVersion: number;
}

/** From the socket, or from one whose table has less than was known, or an answer to a request. */
export type Source = "socket" | "rewound" | "answer";

export interface Merged extends Known {
  /** Whether the room is at another version now. */
  moved: boolean;
  /** The changes that led there, or null if some are missing. */
  changes: Shapes["Change"][] | null;
}

/**
 * The later version wins. Only the socket says who is `connected`. Only an answer says who `you`
 * are, since the socket sends the room before it has been shown any key. If nothing is new, `room`
 * is the same object as before.
 */
export function merge({ room: known, seatsVersion }: Known, sent: Room, source: Source): Merged {
  const moved = sent.version > known.version || source === "rewound";
  const seated = source === "answer" && sent.version >= seatsVersion;
  const you = seated ? sent.you : known.you;
  const connected = source === "answer" ? known.connected : sent.connected;
  const { next } = sent.version >= known.version || moved ? sent : known;
  const unchanged =
    !moved &&
    JSON.stringify([you, connected, next]) ===
      JSON.stringify([known.you, known.connected, known.next]);
  const changes = sent.changes.filter((change) => change.version > known.version);
  return {
    room: unchanged ? known : { ...(moved ? sent : known), you, connected, next },
    seatsVersion: source === "rewound" ? 0 : seated ? sent.version : seatsVersion,
    moved,
    changes: changes.length === sent.version - known.version ? changes : null,
  };
}
