import { Hono } from "hono";
import type { Model } from "../model.ts";
import type { readDocument } from "../readers/index.ts";
import type { Env } from "./guards.ts";
export declare function chatRoutes(model: Model, read: typeof readDocument): Hono<Env>;
