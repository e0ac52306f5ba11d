/** The OpenAPI description, from the schemas that check the requests. */
export declare function describeApi(): object;
