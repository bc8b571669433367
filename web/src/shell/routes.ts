import type { ComponentType } from "preact";
import { filyaRoutes } from "../games/filya/routes";

export interface PageProps {
  /** The `:id` part of the path, if it has one. */
  id: string;
}

export interface Route {
  path: string;
  /** A visitor is asked to sign up first, and then comes back here. */
  signedIn?: boolean;
  load(): Promise<{ default: ComponentType<PageProps> }>;
}

export const routes: Route[] = [
  { path: "/", load: () => import("../home/HomePage") },
  { path: "/sign-up", load: () => import("../account/SignUpPage") },
  { path: "/sign-in", load: () => import("../account/SignInPage") },
  { path: "/wallet", signedIn: true, load: () => import("../wallet/WalletPage") },
  ...filyaRoutes,
];

export const notFound: Route = { path: "", load: () => import("./NotFoundPage") };
