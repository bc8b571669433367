import { answer, api } from "../api/http";
import { useResource } from "../api/resource";

export function useTable(table_id: string) {
  return useResource(
    table_id,
    () => answer(api.GET("/v1/tables/{table_id}", { params: { path: { table_id } } })),
    { news: ["table", "ticket"], pollMs: () => 2500 },
  );
}
