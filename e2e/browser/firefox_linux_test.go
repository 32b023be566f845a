package browser_test

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gopsp/gopsp/e2e/internal/form"
	"github.com/gopsp/gopsp/e2e/internal/packaged"
	"github.com/gopsp/gopsp/internal/desktoptest"
)

// firefoxSettings print what a page logs, skip the welcome, and keep Firefox from looking up
// any other host.
const firefoxSettings = `
user_pref("devtools.console.stdout.content", true);
user_pref("browser.aboutwelcome.enabled", false);
user_pref("browser.preonboarding.enabled", false);
user_pref("browser.shell.checkDefaultBrowser", false);
user_pref("browser.startup.homepage_override.mstone", "ignore");
user_pref("datareporting.policy.dataSubmissionEnabled", false);
user_pref("termsofuse.bypassNotification", true);
user_pref("dom.storageManager.prompt.testing", true);
user_pref("network.dns.disabled", true);
`

// reportErrors follows the loader. Firefox does not print uncaught errors, so the page lists them
// when "Play again" takes the focus, by which time every timer of the game's is due.
const reportErrors = `
const uncaught = [];
for (const kind of ["error", "unhandledrejection"]) addEventListener(kind, (e) => uncaught.push(e.error ?? e.reason));
document.getElementById("again").onfocus = () => console.log("> uncaught: [" + uncaught + "]");
`

// Firefox has a real window here, and real keys.
func TestFirefoxLoadsPlaysAndKeepsASave(t *testing.T) {
	firefox := os.Getenv("GOPSP_FIREFOX")
	if firefox == "" {
		t.Skip("this test is run by make hosts")
	}
	site, profile := t.TempDir(), t.TempDir()
	must(t, os.CopyFS(site, os.DirFS(build(t, formGame))))
	loader := append(packaged.Read(t, site, "loader.js"), reportErrors...)
	must(t, os.WriteFile(filepath.Join(site, "loader.js"), loader, 0o600))
	url := serveWith(t, http.FileServer(http.Dir(site)))
	must(t, os.WriteFile(filepath.Join(profile, "user.js"), []byte(firefoxSettings), 0o600))
	d := desktoptest.Start(t, desktoptest.Options{WindowManager: true, Layout: "fr"})
	start := func(name string) (*desktoptest.Process, *desktoptest.Window) {
		p := desktoptest.Run(t, append(d.Env(), "HOME="+profile, "LANG=C.UTF-8"), firefox, "--no-remote", "--profile", profile, url)
		untilLogged(p, `loaded "`+name+`"`)
		untilLogged(p, form.Ready)
		w := d.WindowOfClass(p, firefox)
		w.Focus()
		return p, w
	}

	const name = `Dav\xEA` // as Firefox prints ê
	p, w := start("")
	d.Tap("w")
	untilLogged(p, form.Typing)
	d.Xdotool("key", "--delay", "50", "D", "a", "v", "x", "BackSpace", "dead_circumflex", "e", "Return")
	untilLogged(p, `Chosen "`+name+`"`)
	d.Tap("Up", "w") // Quit
	untilLogged(p, "destroyed")
	untilLogged(p, "uncaught: []")
	w.Close()
	p.Wait()
	start(name)
}

// untilLogged waits for a line of the form's, which Firefox prints in quotes.
func untilLogged(p *desktoptest.Process, line string) {
	p.WaitFor(strings.ReplaceAll("> "+line, `"`, `\"`), 1)
}
