/** A room as the table last saved it, kept current by listening and by the answers to moves. */

import { batch, computed, signal } from "@preact/signals";
import { transport } from "#transport";
import { getRoom, type Options, type Room, type Shapes } from "./api";
import { type ApiError, hasCode } from "./errors";
import { credentials } from "./keys";
import { hasPart, mayHaveReseated, noteSeats, ownSeats, seatsLost } from "./seats";

interface Known {
  room: Room;
  /** The version at which an answer last said which seats are this device's. */
  seatsVersion: number;
}

/** Where a room came from. "rewound" is a socket whose table went back, as after restoring a backup. */
type Source = "socket" | "rewound" | "answer";

interface Merged extends Known {
  /** Whether the room is at another version now. */
  moved: boolean;
  /** The changes that led there, or null if some are missing. */
  changes: Shapes["Change"][] | null;
}

/**
 * What is known of a room after a message about it. Answers and the socket can overtake each other.
 * The later version wins. Only the socket says who is `connected`. Only an answer says who `you`
 * are, since the socket sends the room before it has been shown any key. If nothing is new, `room`
 * is the same object as before.
 */
function merge({ room: known, seatsVersion }: Known, sent: Room, source: Source): Merged {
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

/** The household's key may play every seat at home, but each tablet is offered only its own. */
const withOwnSeats = (room: Room): Room => ({
  ...room,
  you: { ...room.you, seats: ownSeats(room) },
});

/** How long a guest is shown which seats have gone to another device. */
const LOST_SEATS_MS = 8000;

/** The changes that led to a room, or null if some are missing. */
type OnChange = (room: Room, changes: Shapes["Change"][] | null) => void;

export class LiveRoom {
  readonly room;
  /** Why the table cannot be reached or cannot save, for as long as that lasts. */
  readonly outage = signal<ApiError | null>(null);
  readonly gone = signal(false);
  /** Whether this device came to play, but has no part in the room, as when its seat was taken. */
  readonly unseated = computed(() => !this.watching && !hasPart(this.room.value));
  /** The seats that this device has just lost while keeping others. */
  readonly lostSeats = signal<readonly number[]>([]);

  private stopListening?: () => void;
  private seatsVersion: number;
  private catchingUp = false;

  /** A `watching` device shows no key, so it has no seat. */
  constructor(
    room: Room,
    private readonly watching: boolean,
    private readonly onChange: OnChange,
  ) {
    this.room = signal(withOwnSeats(room));
    this.seatsVersion = room.version;
  }

  open(): void {
    const { id } = this.room.peek();
    if (!this.watching) noteSeats(this.room.peek());
    this.stopListening = transport.listen(id, {
      since: () => this.room.peek().version,
      credentials: () => (this.watching ? {} : credentials()),
      onRoom: (room, rewound) => this.receive(room, rewound ? "rewound" : "socket"),
      onLost: () => this.catchUp(),
      onGone: () => {
        this.gone.value = true;
      },
    });
  }

  close(): void {
    this.stopListening?.();
    this.stopListening = undefined;
  }

  /** Send a change of the current version, and keep trying for as long as the room is open. */
  async change(send: (id: string, version: number, options: Options) => Promise<Room>) {
    const { id, version } = this.room.peek();
    try {
      this.receive(await send(id, version, this.whileOpen), "answer");
    } catch (error) {
      this.outage.value = null;
      if (hasCode(error, "no-token", "not-your-seat", "stale-version", "no-room")) {
        await this.refresh();
      }
      throw error;
    }
  }

  /** Ask for the room, and which seats are this device's now. */
  async refresh(): Promise<void> {
    const { id, version } = this.room.peek();
    const options = { ...this.whileOpen, since: version, anonymous: this.watching };
    try {
      this.receive(await getRoom(id, options), "answer");
    } catch (error) {
      if (hasCode(error, "no-room")) this.gone.value = true;
    }
  }

  private readonly whileOpen: Options = {
    retry: () => this.stopListening !== undefined,
    onDelay: (error) => {
      if (this.outage.peek()?.code !== error.code) this.outage.value = error;
    },
  };

  /** Ask for the room while the socket is away. A request often gets through when a socket cannot. */
  private async catchUp(): Promise<void> {
    if (this.catchingUp) return;
    this.catchingUp = true;
    await this.refresh();
    this.catchingUp = false;
  }

  private showLost(seats: number[]): void {
    this.lostSeats.value = seats;
    setTimeout(() => {
      if (this.lostSeats.peek() === seats) this.lostSeats.value = [];
    }, LOST_SEATS_MS);
  }

  private receive(sent: Room, source: Source): void {
    if (!this.stopListening) return;
    const known = { room: this.room.peek(), seatsVersion: this.seatsVersion };
    const { room, seatsVersion, moved, changes } = merge(known, withOwnSeats(sent), source);
    this.seatsVersion = seatsVersion;
    const lost = seatsLost(known.room, room);
    if (!this.watching) noteSeats(room);
    batch(() => {
      if (lost.length) this.showLost(lost);
      this.outage.value = null;
      this.room.value = room;
      if (moved) this.onChange(room, changes);
    });
    if (moved && mayHaveReseated(changes) && source !== "answer") this.refresh();
  }
}
