package doctor

import (
	"fmt"

	"github.com/gopsp/gopsp/internal/ffmpeg"
)

// checkVideo only makes notes, since a game can be made and played without ffmpeg.
func (e *exam) checkVideo() {
	if !e.Has("ffmpeg") {
		e.add("video", note, "MP4 and WebM need ffmpeg: "+e.installFFmpeg())
		return
	}
	list, err := e.Run("", "ffmpeg", ffmpeg.ListEncoders...)
	if err != nil {
		e.add("video", note, fmt.Sprintf("MP4 and WebM need an ffmpeg that works, and this one failed (%v)", err))
		return
	}
	for _, format := range []ffmpeg.Format{ffmpeg.MP4, ffmpeg.WebM} {
		if encoder := format.Lacks(list); encoder != "" {
			e.add("video", note, fmt.Sprintf(".%s needs an ffmpeg with the %s encoder: install a full build", format.Name, encoder))
		}
	}
	e.fineUnlessNoted("video", "ffmpeg, for MP4 and WebM")
}

func (e *exam) installFFmpeg() string {
	if e.OS == "darwin" || e.OS == "windows" {
		return ffmpeg.Install(e.OS)
	}
	if install, _ := e.manager(); install != "" {
		return e.asRoot(install + " ffmpeg")
	}
	return "install your system's package of it"
}
