import type { Route } from "../shell/routes";

export const accountRoutes: Route[] = [
  { path: "/sign-up", load: () => import("./SignUpPage") },
  { path: "/sign-in", load: () => import("./SignInPage") },
  { path: "/recover", load: () => import("./RecoverPage") },
  { path: "/account", signedIn: true, load: () => import("./AccountPage") },
  { path: "/account/sanctions", signedIn: true, load: () => import("../conduct/SanctionsPage") },
];
