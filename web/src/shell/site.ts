import { answer, api } from "../api/http";
import { Resource } from "../api/resource";

export const site = new Resource(() => answer(api.GET("/v1/site")));
