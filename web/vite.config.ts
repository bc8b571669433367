import { defineConfig } from "vite";

const gateway = process.env.KERMESSE_URL ?? "http://127.0.0.1:8000";

export default defineConfig({
  build: {
    outDir: "../services/gateway/kermesse_gateway/static",
    emptyOutDir: true,
  },
  server: {
    proxy: { "/v1": { target: gateway, ws: true }, "/docs": gateway, "/openapi.json": gateway },
  },
});
