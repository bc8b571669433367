import type { Route } from "../shell/routes";

const pages: Record<string, Route["load"]> = {
  "/town": () => import("./map/TownPage"),
  "/town/messages/:id": () => import("./chat/MessagesPage"),
  "/town/friends": () => import("./friends/FriendsPage"),
  "/town/mail": () => import("./mail/MailPage"),
  "/town/mail/:id": () => import("./mail/LetterPage"),
  "/town/shop": () => import("./shop/ShopPage"),
  "/town/temple": () => import("./temple/TemplePage"),
  "/achievements": () => import("./profile/AchievementsPage"),
  "/players/:id": () => import("./profile/ProfilePage"),
  "/staff/announcements": () => import("./organiser/AnnouncementsPage"),
  "/staff/rulesets": () => import("./organiser/RulesetsPage"),
};

export const townRoutes: Route[] = Object.entries(pages).map(([path, load]) => ({
  path,
  load,
  signedIn: true,
}));
