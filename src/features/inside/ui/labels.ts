// Apart from the views' strings, which a page that only shows these buttons need not fetch.
export const READS = { en: 'What it reads', zh: '它读到什么' };
export const WRITES = { en: 'What it writes', zh: '它写出什么' };
