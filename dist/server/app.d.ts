import { Hono } from "hono";
import type { Model } from "../model.ts";
import { type Env, type GuardSettings } from "./guards.ts";
export declare function createApp(model: Model, settings: GuardSettings & Readonly<{
    threads?: number;
}>): Hono<Env>;
