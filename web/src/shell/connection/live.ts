/** A room as the server last saved it, kept current by its socket and by the answers to moves. */
import { batch, signal } from "@preact/signals";
import { ApiError, getRoom, type Room, type Shapes } from "../api";
import { tokenFor } from "./keys";
import type { Options } from "./request";
import { listen } from "./socket";

/** The changes that led to a room, or null if some are missing. */
type OnChange = (room: Room, changes: Shapes["Change"][] | null) => void;

export class LiveRoom {
  readonly room;
  /** Why the server cannot be reached or cannot save, for as long as that lasts. */
  readonly outage = signal<ApiError | null>(null);
  readonly gone = signal(false);

  private hangUp?: () => void;

  /** A `watching` device shows no token, so it has no seat. */
  constructor(
    room: Room,
    private readonly watching: boolean,
    private readonly onChange: OnChange,
  ) {
    this.room = signal(room);
  }

  open(): void {
    const { id } = this.room.peek();
    this.hangUp = listen(id, {
      since: () => this.room.peek().version,
      token: this.watching ? undefined : tokenFor(id),
      // A socket's first messages come before the server has read its token.
      onRoom: (room, rewound) => this.receive({ ...room, you: this.room.peek().you }, rewound),
      onLost: () => {
        this.outage.value ??= new ApiError(0, "offline");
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
      this.receive(await send(id, version, { retry: this.persist }));
    } catch (error) {
      if (error instanceof ApiError && [401, 403, 409].includes(error.status)) await this.refresh();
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
      (room) => this.receive(room),
      () => {},
    );
  }

  private receive(room: Room, rewound = false): void {
    if (!this.hangUp) return;
    const known = this.room.peek();
    const changes = room.changes.filter((change) => change.version > known.version);
    const complete = !rewound && changes.length === room.version - known.version;
    batch(() => {
      this.outage.value = null;
      if (room.version > known.version || rewound) {
        this.room.value = room;
        this.onChange(room, complete ? changes : null);
        if (!complete || changes.some(({ kind }) => kind === "seats")) this.refresh();
        return;
      }
      const news = { ...known, you: room.you, connected: room.connected };
      const brief = ({ you, connected }: Room) => JSON.stringify([you, connected]);
      if (brief(news) !== brief(known)) this.room.value = news;
    });
  }
}
