import type { Route } from "../shell/routes";

export const accountRoutes: Route[] = [
  { path: "/sign-up", load: () => import("./SignUpPage") },
  { path: "/sign-in", load: () => import("./SignInPage") },
];
