// Fetches and runs the game, and says so when it ends or fails.
"use strict";
(() => {
	const element = (id) => document.getElementById(id);
	const version = new URL(document.currentScript.src).search;

	// download returns the program in a file, compressed or not. The first bytes
	// tell which: some hosts have the browser unpack a .gz, and others do not.
	async function download(name) {
		const response = await fetch(name + version);
		if (!response.ok) {
			throw new Error(`${name}: the server answered ${response.status} ${response.statusText}`);
		}
		const [head, whole] = response.body.tee();
		const peek = head.getReader();
		const first = (await peek.read()).value;
		peek.cancel().catch(() => {});
		const stream = first?.[0] === 0x1f ? whole.pipeThrough(new DecompressionStream("gzip")) : whole;

		const bar = element("bar");
		const chunks = [];
		let size = 0;
		for (const reader = stream.getReader(); ; ) {
			const { value, done } = await reader.read();
			if (done) break;
			chunks.push(value);
			bar.value = size += value.length;
		}
		return WebAssembly.compile(await new Blob(chunks).arrayBuffer());
	}

	async function load() {
		if (location.protocol === "file:") {
			throw new Error("Browsers do not run this page from a folder. Put it on a web server.");
		}
		if (!globalThis.WebAssembly) throw new Error("This browser has no WebAssembly, or it is turned off.");
		if (!globalThis.Go) throw new Error("wasm_exec.js is missing.");
		const program = await download("game.wasm.gz").catch(() => download("game.wasm"));
		const go = new Go();
		return [go, await WebAssembly.instantiate(program, go.importObject)];
	}

	function show(status, action, details = "") {
		element("name").textContent = document.title;
		element("status").textContent = status;
		element("details").textContent = details;
		element("details").hidden = !details;
		element("bar").hidden = true;
		element("cover").hidden = false;
		const again = element("again");
		again.textContent = action;
		again.hidden = false;
		again.onclick = () => location.reload();
		// The player may still be hammering Enter or Space.
		setTimeout(() => again.focus(), 1000);
	}

	// watchErrors returns a function that gives the end of Go's standard error.
	function watchErrors() {
		const limit = 1 << 16;
		const decoder = new TextDecoder();
		const write = fs.writeSync;
		let text = "";
		fs.writeSync = (fd, bytes) => {
			if (fd === 2) text = (text + decoder.decode(bytes, { stream: true })).slice(-limit);
			return write.call(fs, fd, bytes);
		};
		return () => text.trim();
	}

	function run([go, instance]) {
		const errors = watchErrors();
		const recording = element("recording");
		const crashed = (details) => {
			show("The game has stopped because of an error.", "Start again", details);
			recording.hidden = !recording.href;
		};
		// A browser may block a download that the player did not ask for, so the
		// crash recording gets a link too.
		document.addEventListener("click", ({ target }) => {
			if (target !== recording && target.download?.endsWith(".txt")) {
				recording.href = target.href;
				recording.download = target.download;
			}
		});
		// Go cannot report a trap, or the browser's own stack running out, which is an
		// InternalError in Firefox and a RangeError elsewhere.
		addEventListener("error", ({ error }) => {
			if (!go.exited && ["RuntimeError", "RangeError", "InternalError"].includes(error?.name)) {
				crashed(`${error}\n${errors()}`);
			}
		});
		go.argv = ["game"];
		// Leaving the page ends the game. If the player comes back to it as it was, from
		// the back/forward cache, the game starts again once its saves are stored.
		let left = false;
		const back = new Promise((resolve) => addEventListener("pageshow", ({ persisted }) => persisted && resolve()));
		addEventListener("pagehide", () => (left = true));
		go.exit = (code) => {
			// A timer or a promise of the program's may still call it, at which wasm_exec.js throws.
			go._resume = () => go._scheduledTimeouts.clear();
			if (code !== 0) crashed(errors());
			else if (left) back.then(() => location.reload());
			else show("The game has ended.", "Play again");
		};
		// The canvas is busy until it has its first picture.
		element("status").textContent = "Starting…";
		new MutationObserver((_, observer) => {
			if (!document.querySelector("canvas[aria-busy=false]")) return;
			observer.disconnect();
			if (element("again").hidden) element("cover").hidden = true;
		}).observe(document.body, { subtree: true, attributeFilter: ["aria-busy"] });
		go.run(instance).catch((error) => crashed(`${error}\n${errors()}`));
	}

	load().then(run, (error) => show("The game could not be loaded.", "Try again", error.message));
})();
