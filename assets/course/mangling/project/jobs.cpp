inline int next_job() {
    static int taken = 0;
    return ++taken;
}

int start_job() { return next_job(); }
