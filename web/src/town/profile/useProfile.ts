import { answer, api } from "../../api/http";
import { useResource } from "../../api/resource";

export const useProfile = (account_id: string) =>
  useResource(
    account_id,
    () => answer(api.GET("/v1/accounts/{account_id}", { params: { path: { account_id } } })),
    { news: ["friends", "town", "marriage"] },
  );
