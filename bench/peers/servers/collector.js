// An OTLP collector that accepts every export, and says so once.

import { createServer } from "node:http2";

// gRPC's frame for an empty message.
const ACCEPTED = Buffer.alloc(5);
let hasCollected = false;

const server = createServer().on("stream", (stream) => {
  stream.on("error", () => {}); // The exporter may be killed.
  stream.on("wantTrailers", () => stream.sendTrailers({ "grpc-status": "0" }));
  stream.resume().on("end", () => {
    if (stream.destroyed) return;
    stream.respond({ "content-type": "application/grpc" }, { waitForTrailers: true });
    stream.end(ACCEPTED);
    if (!hasCollected) console.log("collected a trace");
    hasCollected = true;
  });
});
server.listen(Number(process.env.PORT), "127.0.0.1");
