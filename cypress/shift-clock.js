// Loaded into a server with `--import`, it puts the clock forward by CLOCK_SHIFT_MS.
const realNow = Date.now;
Date.now = () => realNow() + Number(process.env.CLOCK_SHIFT_MS);
