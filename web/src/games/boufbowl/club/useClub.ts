import { answer, api } from "../../../api/http";
import { useResource } from "../../../api/resource";

export const useClub = () => useResource("club", () => answer(api.GET("/v1/boufbowl/club")));
