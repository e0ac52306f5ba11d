/** Stops a number that llama.cpp would abort on, or misread, before it leaves this process. */
export declare function checkInteger(name: string, value: number, least: number, most?: number): void;
