// "Copy as a Go test". What the game or the test said comes here as Go literals already.

// scriptUpTo returns the commands that run exactly so many frames, and those that follow them
// at the end of the run.
function scriptUpTo(moment) {
  const commands = [];
  let left = moment, next = 0;
  for (; left > 0; next++) {
    const {text, frames = 0, down = 0, tapped = 0} = run.script[next];
    const ran = Math.min(frames, left);
    if (text.startsWith("wait")) {
      commands.push(`wait ${ran}`);
    } else if (ran < frames) {
      commands.push(`set ${buttonsOf(down | tapped).map(button => button.name).join("+") || "none"} ${ran}`);
    } else {
      commands.push(text);
    }
    left -= ran;
  }
  return [commands, moment === run.frames ? run.script.slice(next).map(line => line.text) : []];
}

function play(commands) {
  if (commands.length === 0) return [];
  const hasQuotes = commands.some(command => command.includes('"')); // as a typed character has
  if (commands.length <= 4 && !hasQuotes) return [`p.Play("${commands.join("; ")}")`];
  return ["p.Play(`", ...commands.map(command => "\t" + command), "`)"];
}

// caveats returns comments on why the test may not go as the run did.
function caveats() {
  const lines = [];
  if (run.stickPaths.length > 0) {
    lines.push("// The run found files or faults on its memory stick, and this test's stick is new",
      "// and empty. Prepare one for gametest.WithMemStick, or use gametest.Replay. See:",
      ...run.stickPaths.map(path => `//   ${path}`));
  }
  if (run.ownKeys) lines.push("// The run had other keys in its prompts: see gametest.WithKeymap.");
  if (run.difference) lines.push("// A replay of this input went differently from the run.");
  return lines;
}

function expectation(moment) {
  if (isUnfinished(moment)) return [`// The game ${run.hung ? "hangs" : "fails"} in the last of these frames.`];
  const screen = screenAt(moment);
  if (screen?.expect) return [`p.Expect(${screen.expect})`];
  if (screen || moment === 0) return ["t.Log(p.Frame()) // there is no text on the screen to expect"];
  return ["t.Log(p.Texts()) // the trace did not keep this frame's texts"];
}

function goTest(moment) {
  const [commands, after] = scriptUpTo(moment);
  const body = [
    ...caveats(), `p := gametest.Start(t, game, gametest.WithSeed(${run.seed}))`,
    ...play(commands), ...expectation(moment), ...play(after),
  ];
  return `package ${run.package}

import (
\t"testing"

\t"github.com/gopsp/gopsp/gametest"
)

// The variable game is your engine.Game.
func TestFirst${moment}Frames(t *testing.T) {
${body.map(line => "\t" + line).join("\n")}
}
`;
}
