import type { ComponentType } from "preact";
import { accountRoutes } from "../account/routes";
import { ardoiseRoutes } from "../games/ardoise/routes";
import { boufbowlRoutes } from "../games/boufbowl/routes";
import { etherlordsRoutes } from "../games/etherlords/routes";
import { filyaRoutes } from "../games/filya/routes";
import { staffRoutes } from "../staff/routes";
import { tournamentRoutes } from "../tournaments/routes";
import { townRoutes } from "../town/routes";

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
  { path: "/wallet", signedIn: true, load: () => import("../wallet/WalletPage") },
  ...accountRoutes,
  ...filyaRoutes,
  ...ardoiseRoutes,
  ...boufbowlRoutes,
  ...etherlordsRoutes,
  ...townRoutes,
  ...tournamentRoutes,
  ...staffRoutes,
];

export const notFound: Route = { path: "", load: () => import("./NotFoundPage") };
