import { oneOf, saved } from "../../../lib/saved";

export const lessonSeen = saved("filya.lesson", oneOf(["yes", "no"], "no"));
