import { answer, api } from "../../../api/http";

export const join = (code: string, named = false) =>
  answer(
    api.PUT("/v1/ardoise/lounges/{code}/seat", { params: { path: { code } }, body: { named } }),
  );
