package target

import (
	"bytes"
	"errors"
	"fmt"
	"image"

	"github.com/tc-hib/winres"
	"github.com/tc-hib/winres/version"

	"github.com/gopsp/gopsp/cmd/gopsp/internal/archive"
	"github.com/gopsp/gopsp/cmd/gopsp/internal/licenses"
)

// windows returns the files of a Windows package. They are in no folder, since Explorer unpacks
// an archive into a new one.
func windows(g Game, b Build) ([]archive.File, error) {
	name := g.fileName() + ".exe"
	program, err := withResources(b.Programs[0], g, name)
	if err != nil {
		return nil, fmt.Errorf("cannot give %s its icon and version: %w", name, err)
	}
	return []archive.File{
		{Name: name, Data: program, Executable: true},
		{Name: licenses.FileName, Data: b.Licenses},
	}, nil
}

// withResources returns a program with the game's icon, version block and manifest. They take
// the place of any resources that a .syso file gave it.
func withResources(program []byte, g Game, name string) ([]byte, error) {
	var pictures []image.Image
	for _, side := range []int{256, 128, 64, 48, 32, 24, 16} {
		pictures = append(pictures, g.Icon.Image(side))
	}
	icon, err := winres.NewIconFromImages(pictures)
	if err != nil {
		return nil, err
	}
	var resources winres.ResourceSet
	info := version.Info{FileVersion: g.versionNumbers(), ProductVersion: g.versionNumbers()}
	info.Flags.Debug = g.Debug
	set := func(key, value string) error { return info.Set(version.LangDefault, key, value) }
	if err := errors.Join(
		resources.SetIcon(winres.ID(1), icon),
		set(version.ProductName, g.title()), set(version.FileDescription, g.title()),
		set(version.ProductVersion, g.version()), set(version.FileVersion, g.version()),
		set(version.InternalName, g.Slug()), set(version.OriginalFilename, name),
	); err != nil {
		return nil, err
	}
	resources.SetVersionInfo(info)
	resources.SetManifest(winres.AppManifest{
		Compatibility:       winres.Win10AndAbove,
		DPIAwareness:        winres.DPIPerMonitorV2,
		LongPathAware:       true,
		UseCommonControlsV6: true,
	})
	var out bytes.Buffer
	err = resources.WriteToEXE(&out, bytes.NewReader(program))
	return out.Bytes(), err
}
