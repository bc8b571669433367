// Plain HTTP and WebSocket clients, light enough to leave the CPU to the servers.

import { once } from "node:events";
import http from "node:http";
import WebSocket from "ws";

// Under the servers' own idle limit, so that a request does not meet a closing connection.
const agent = new http.Agent({ keepAlive: true, timeout: 2000 });

export function request(url, { token, body } = {}) {
  const headers = {};
  if (token) headers.authorization = `Bearer ${token}`;
  if (body) headers["content-type"] = "application/json";
  return new Promise((resolve, reject) => {
    const options = { agent, headers, method: body ? "POST" : "GET" };
    const sent = http.request(url, options, (response) => {
      const chunks = [];
      response.on("data", (chunk) => chunks.push(chunk));
      response.on("error", reject);
      response.on("end", () => {
        const text = Buffer.concat(chunks).toString();
        const isJson = response.headers["content-type"]?.includes("json");
        resolve({
          status: response.statusCode,
          retryAfter: Number(response.headers["retry-after"] ?? 1),
          body: isJson ? JSON.parse(text) : text,
        });
      });
    });
    sent.on("error", reject);
    sent.end(body && JSON.stringify(body));
  });
}

export async function openSocket(url, onText, onClose) {
  const socket = new WebSocket(url.replace("http", "ws"), { skipUTF8Validation: true });
  socket.on("message", (data) => onText(data.toString(), socket));
  await once(socket, "open");
  socket.on("error", () => {}); // A close follows.
  socket.on("close", (code) => onClose(new Error(`socket closed with ${code}`)));
  return socket;
}
