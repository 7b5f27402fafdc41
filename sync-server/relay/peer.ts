import type { WebSocket } from 'ws';

/** How much may wait for a peer, beyond its largest message, before it counts as not reading. */
const BACKLOG_BYTES = 8 * 1024 * 1024;
/** Long enough for a whole log to cross a slow link, during which no pong can. */
const SILENT_BEATS = 8;

/** One open socket. */
export class Peer {
  #largestMessage = 0;
  #silentBeats = 0;

  constructor(
    private readonly socket: WebSocket,
    readonly wantsReceipts: boolean,
  ) {
    socket.on('pong', () => (this.#silentBeats = 0));
  }

  get isOpen() {
    return this.socket.readyState === this.socket.OPEN;
  }

  send(message: Uint8Array) {
    if (!this.isOpen) return;
    if (this.socket.bufferedAmount > BACKLOG_BYTES + this.#largestMessage)
      return this.socket.terminate();
    this.#largestMessage = Math.max(this.#largestMessage, message.length);
    this.socket.send(message);
  }

  beat() {
    if (++this.#silentBeats > SILENT_BEATS) this.socket.terminate();
    else if (this.isOpen) this.socket.ping();
  }

  close(code: number, reason?: string) {
    this.socket.close(code, reason);
  }
}
