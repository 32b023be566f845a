package run

import (
	"fmt"
	"os"

	"github.com/gopsp/gopsp/internal/hostfile"
	"github.com/gopsp/gopsp/internal/script"
)

// Updating reports whether the user has asked for goldens and recordings to be refreshed.
func Updating() bool { return os.Getenv("GOPSP_UPDATE") == "1" }

// Refresh rewrites the file of a replay whose [Config] has Refresh, if the replay has got to its
// end and either its pictures have changed or its format is old. It returns a line that says what
// it did, or "" if it did nothing.
func (r *Run) Refresh() (news string, err error) {
	c := &r.checker
	playedToEnd := c.over && !c.cutShort && r.Err() == nil
	outdated := c.pictures.first != nil || !c.checksPlay
	if !c.refresh || !playedToEnd || !outdated {
		return "", nil
	}
	path := c.recording.Name
	comments, err := script.LoadComments(path)
	if err == nil {
		err = hostfile.Write(path, []byte(r.Recording()+comments))
	}
	switch {
	case err != nil:
		return "", fmt.Errorf("cannot refresh the recording: %w", err)
	case c.checksPlay:
		return fmt.Sprintf("refreshed %s: the pictures changed, the play is the same", path), nil
	case c.pictures.first == nil:
		return fmt.Sprintf("refreshed %s: the pictures are the same, and it now checks the play too", path), nil
	}
	return fmt.Sprintf("refreshed %s: the pictures changed. Its old format did not check the play, so watch it with -replay", path), nil
}
