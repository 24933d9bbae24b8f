import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { SITE } from "../build/folders.ts";

const SUB_PATH = "/any/sub-path/";

const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
  ".wasm": "application/wasm",
};

/** A plain static host on loopback, which serves a folder from a sub-path and nothing else. */
export class Host {
  /** Changing it is putting up another build. */
  folder = SITE;
  /** The files that were asked for, in order. */
  readonly requested: string[] = [];

  private readonly server = createServer(async (request, response) => {
    const path = new URL(request.url ?? "", this.url).pathname;
    const file = path.slice(SUB_PATH.length) || "index.html";
    const body = path.startsWith(SUB_PATH) && (await this.read(file));
    if (!body) return response.writeHead(404).end();
    this.requested.push(file);
    const type = TYPES[extname(file)] ?? "application/octet-stream";
    return response.writeHead(200, { "content-type": type }).end(body);
  });

  async start(): Promise<this> {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    return this;
  }

  get url(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}${SUB_PATH}`;
  }

  stop(): void {
    this.server.close().closeAllConnections();
  }

  private read(file: string): Promise<Buffer | undefined> {
    return readFile(join(this.folder, file)).catch(() => undefined);
  }
}
