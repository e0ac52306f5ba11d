import { Hono } from "hono";
import type { Model } from "../model.js";
import type { readDocument } from "../readers/index.js";
import type { Env } from "./guards.js";
export declare function chatRoutes(model: Model, read: typeof readDocument): Hono<Env>;
