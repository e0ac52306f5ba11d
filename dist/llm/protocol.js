/** What the engine and its process say to each other. Sequences are numbered from 0. */
/** llama.cpp allows 256, and sets aside a row of logits for each. */
export const MAX_SEQUENCES = 128;
/** Written to the process's log where what came before explains no later failure. */
export const LOG_BREAK = "\f";
