/** A room as the server last saved it, kept current by its socket and by the answers to moves. */
import { batch, signal } from "@preact/signals";
import { transport } from "#transport";
import { getRoom, type Room, type Shapes } from "../api";
import { ApiError, hasCode } from "./errors";
import { tokenFor } from "./keys";
import type { Options } from "./request";

/** The changes that led to a room, or null if some are missing. */
type OnChange = (room: Room, changes: Shapes["Change"][] | null) => void;

export class LiveRoom {
  readonly room;
  /** Why the server cannot be reached or cannot save, for as long as that lasts. */
  readonly outage = signal<ApiError | null>(null);
  readonly gone = signal(false);

  private hangUp?: () => void;
  /** The version at which the server last said which seats are this device's. */
  private seatedAt: number;

  /** A `watching` device shows no token, so it has no seat. */
  constructor(
    room: Room,
    private readonly watching: boolean,
    private readonly onChange: OnChange,
  ) {
    this.room = signal(room);
    this.seatedAt = room.version;
  }

  open(): void {
    const { id } = this.room.peek();
    this.hangUp = transport.listen(id, {
      since: () => this.room.peek().version,
      credentials: () => (this.watching ? {} : { token: tokenFor(id) }),
      onRoom: (room, rewound) => this.receive(room, { connected: room.connected }, rewound),
      onLost: () => {
        this.outage.value ??= new ApiError("offline");
      },
      onGone: () => {
        this.gone.value = true;
      },
    });
  }

  close(): void {
    this.hangUp?.();
    this.hangUp = undefined;
  }

  /** Send a change of the current version, and keep trying for as long as the room is open. */
  async change(send: (id: string, version: number, options: Options) => Promise<Room>) {
    const { id, version } = this.room.peek();
    try {
      this.answered(await send(id, version, { retry: this.persist }));
    } catch (error) {
      if (hasCode(error, "no-token", "not-your-seat", "stale-version")) await this.refresh();
      throw error;
    }
  }

  private readonly persist = (error: ApiError) => {
    this.outage.value = error;
    return this.hangUp !== undefined;
  };

  /** Ask which seats are this device's now. Whatever fails here, the socket reports too. */
  async refresh(): Promise<void> {
    if (this.watching) return;
    const { id, version } = this.room.peek();
    await getRoom(id, { since: version, retry: this.persist }).then(
      (room) => this.answered(room),
      () => {},
    );
  }

  private answered(room: Room): void {
    const fresh = room.version >= this.seatedAt;
    if (fresh) this.seatedAt = room.version;
    this.receive(room, fresh ? { you: room.you } : {});
  }

  /**
   * Answers and the socket overtake each other, so each is believed only in part. The socket alone
   * says who is `connected`. Only an answer says who `you` are: the socket speaks before it knows.
   */
  private receive(sent: Room, news: Partial<Pick<Room, "you" | "connected">>, rewound = false) {
    if (!this.hangUp) return;
    const known = this.room.peek();
    const newer = sent.version > known.version || rewound;
    const room = { ...(newer ? sent : known), you: known.you, connected: known.connected, ...news };
    const changes = sent.changes.filter((change) => change.version > known.version);
    const complete = changes.length === sent.version - known.version;
    const company = ({ you, connected }: Room) => JSON.stringify([you, connected]);
    if (rewound) this.seatedAt = 0;
    batch(() => {
      this.outage.value = null;
      if (newer || company(room) !== company(known)) this.room.value = room;
      if (newer) this.onChange(room, complete ? changes : null);
    });
    if (newer && (!complete || changes.some(({ kind }) => kind === "seats"))) this.refresh();
  }
}
