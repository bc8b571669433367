import { defineConfig } from "vite";

const gateway = process.env.KERMESSE_URL ?? "http://127.0.0.1:8000";

export default defineConfig({
  build: {
    outDir: "../services/gateway/kermesse_gateway/static",
    emptyOutDir: true,
    rolldownOptions: {
      output: {
        codeSplitting: {
          // Without this, each helper that two pages share would be a request of its own.
          groups: [
            { name: "shell", tags: ["$initial"], priority: 2 },
            { name: "shell", test: /web\/src\/(api|lib|ui|seating)\//, priority: 2 },
          ],
        },
      },
    },
  },
  server: {
    proxy: { "/v1": { target: gateway, ws: true }, "/docs": gateway, "/openapi.json": gateway },
  },
});
