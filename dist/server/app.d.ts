import { Hono } from "hono";
import type { Model } from "../model.js";
import { type Env, type GuardSettings } from "./guards.js";
export declare function createApp(model: Model, settings: GuardSettings & Readonly<{
    threads?: number;
}>): Hono<Env>;
