// The entry `unchoose/trace`.

export {};
