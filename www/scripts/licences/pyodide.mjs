// The notices of what is compiled into Pyodide. Its package has none, so each part is listed here with its licence.
// The list follows Pyodide's `Makefile.envs`, `cpython/Makefile`, `cpython/Setup.local` and `src/js`, and the licence
// pages of Python, Emscripten and musl.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../run.mjs";
import { standardText } from "./notices.mjs";

/** The series of Pyodide that the list was checked against. The next has another Python and Emscripten. */
const LISTED_ABI = "2026_0";

/** By the licence's SPDX name: each part and who holds its copyright. */
const PARTS = {
  "Python-2.0.1": { Python: "2001 Python Software Foundation; All Rights Reserved" },
  "MPL-2.0": { hiwire: "the hiwire authors" },
  "Apache-2.0": { "LLVM's libc++, libc++abi, libunwind and compiler-rt": "the LLVM Project's contributors" },
  MIT: {
    Emscripten: "2010-2014 Emscripten authors",
    "Node's path functions": "Joyent, Inc. and other Node contributors",
    musl: "2005-2020 Rich Felker, et al.; 2008 Stephen L. Moshier; 2011 Valentin Ochs; 2017-2018 Arm Limited",
    MiniLZ4: "2012 Pierre Curto",
    libffi: "1996-2025 Anthony Green, Red Hat, Inc and others",
    "HACL*": "2016-2022 INRIA, CMU and Microsoft Corporation; 2022-2023 HACL* Contributors",
    SipHash24: "2013 Marek Majkowski",
    expat: "1998-2000 Thai Open Source Software Center Ltd and Clark Cooper",
    mimalloc: "2018-2025 Microsoft Corporation, Daan Leijen",
    uvloop: "2015-2021 MagicStack Inc.",
    "StackFrame and error-stack-parser": "2017 Eric Wendelin and other contributors",
    "@arrowood.dev/socket": "2023 Ethan Arrowood",
  },
  "BSD-2-Clause": {
    TRE: "2001-2008 Ville Laurikari",
    "musl's mathematics": "2003-2011 David Schultz; 2003-2009 Steven G. Kargl and Bruce D. Evans",
    libmpdec: "2008-2020 Stefan Krah",
    "Python's kqueue": "2000 Doug White, 2006 James Knight, 2007 Christian Heimes",
    "Global Unbounded Sequences": "2019, 2020 Jeffrey Roberson",
  },
  "BSD-3-Clause": {
    "Mersenne Twister": "1997-2002 Makoto Matsumoto and Takuji Nishimura",
    getaddrinfo: "1995-1998 WIDE Project",
    "musl's DES": "1994 David Burren",
    cfuhash: "2005 Don Owens",
    Zstandard: "Meta Platforms, Inc. and affiliates",
    pyzstd: "2020-present Ma Lin and contributors",
  },
  HPND: {
    "Python's http.cookies": "2000 Timothy O'Malley",
    "Python's uu codec": "1994 Lance Ellinghouse",
    "Python's trace":
      "2001 Autonomous Zones Industries, Inc.; 2000 Mojam Media, Inc.; 1999 Bioreason, Inc.; " +
      "1995-1997 Automatrix, Inc.; 1991-1995 Stichting Mathematisch Centrum",
  },
  "MIT-CMU": { "Python's xmlrpc.client": "1999-2002 Secret Labs AB and Fredrik Lundh" },
  SunPro: { fdlibm: "1993, 2004 Sun Microsystems, Inc." },
  dtoa: { dtoa: "1991, 2000, 2001 Lucent Technologies" },
  "Unicode-3.0": { "The Unicode Character Database": "1991-2026 Unicode, Inc." },
  Zlib: { zlib: "1995-2026 Jean-loup Gailly and Mark Adler" },
  "bzip2-1.0.6": { bzip2: "1996-2019 Julian R Seward" },
};

/** @returns {import("./notices.mjs").Notice[]} */
export function pyodideNotices() {
  const { info } = JSON.parse(readFileSync(join(root, "node_modules", "pyodide", "pyodide-lock.json"), "utf8"));
  if (info.abi_version !== LISTED_ABI) {
    throw new Error("This Pyodide may contain other software. Bring www/scripts/licences/pyodide.mjs up to date.");
  }
  const licensed = Object.entries(PARTS).flatMap(([licence, parts]) =>
    Object.entries(parts).map(([part, holders]) => ({
      name: `${part}, in Pyodide. Copyright (c) ${holders}`,
      texts: [standardText(licence, "the holders named above")],
    })),
  );
  const free = "Their authors have put these in the public domain.";
  return [...licensed, { name: "SQLite, liblzma and dlmalloc, in Pyodide", texts: [free] }];
}
