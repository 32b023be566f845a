package savedata_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"maps"
	"slices"
	"testing"

	"github.com/gopsp/gopsp/memstick"
	"github.com/gopsp/gopsp/memstick/savedata"
)

func withChecksum(body []byte) []byte {
	return binary.LittleEndian.AppendUint32(slices.Clone(body), crc32.ChecksumIEEE(body))
}

func TestDamageAtEveryByteRecoversThePreviousSave(t *testing.T) {
	t.Parallel()
	g := start(t, memstick.InMemory(), 1, 2)
	good := g.read("DATA.BIN")
	for i := range good {
		flipped := slices.Clone(good)
		flipped[i] ^= 1 << (i % 8)
		for _, bad := range [][]byte{flipped, good[:i]} {
			g.write("DATA.BIN", bad)
			g.want(1, savedata.ErrRecovered)
		}
	}
	must(t, g.stick.Remove(dir+"DATA.BIN"))
	g.want(1, savedata.ErrRecovered)
	g.want(1, savedata.ErrDamaged)
}

func TestSavingOverDamageKeepsTheGoodBackup(t *testing.T) {
	g := start(t, memstick.InMemory(), 1, 2)
	for range 2 {
		g.write("DATA.BIN", nil)
		g.want(1, savedata.ErrRecovered)
		must(t, g.Save("00", numbered(3)))
		g.want(3, nil)
	}
	must(t, g.Save("00", numbered(4)))
	g.write("DATA.BIN", g.read("RESCUE1.BIN"))
	g.want(1, nil)
	if _, twice := g.files()["STARS00/RESCUE2.BIN"]; twice {
		t.Error("one save was rescued twice")
	}
}

func TestDamageWithNoBackupIsListedWithItsTitle(t *testing.T) {
	g := start(t, memstick.InMemory(), 1)
	must(t, g.stick.Remove(dir+"DATA.BIN"))
	list, err := g.List()
	must(t, err)
	if len(list) != 1 || list[0].Title != "星 1" || errors.Is(list[0].Err, savedata.ErrRecovered) {
		t.Fatalf("List = %v", list)
	}
	wantError(t, list[0].Err, savedata.ErrDamaged)
	must(t, g.Save("00", numbered(2)))
	g.want(2, nil)
}

func TestDamageToTheOtherFilesDoesNoHarm(t *testing.T) {
	g := start(t, memstick.InMemory(), 1, 2)
	for _, name := range []string{"PARAM.SFO", "ICON0.PNG", "DATA.BAK"} {
		g.write(name, []byte("junk"))
	}
	g.want(2, nil)
}

func TestNewerFormatIsNeitherDamageNorOverwritten(t *testing.T) {
	g := start(t, memstick.InMemory(), 1, 2)
	g.write("DATA.BIN", withChecksum([]byte("GOPSPSAV\x02\x00\x00\x00anything")))
	before := g.files()
	_, err := g.Load("00")
	wantError(t, err, savedata.ErrNewerFormat)
	wantError(t, g.Save("00", numbered(3)), savedata.ErrNewerFormat)
	if errors.Is(err, savedata.ErrDamaged) || !maps.Equal(g.files(), before) {
		t.Errorf("taken for damage, or changed: %v", err)
	}
	if list, err := g.List(); len(list) != 1 || !errors.Is(list[0].Err, savedata.ErrNewerFormat) {
		t.Errorf("List = %v, %v", list, err)
	}
	must(t, g.Delete("00"))
	g.want(0, nil)
}

func FuzzDataFile(f *testing.F) {
	seed := start(f, memstick.InMemory(), 1).read("DATA.BIN")
	f.Add(seed[:len(seed)-4])
	f.Add(seed[:20])
	f.Fuzz(func(t *testing.T, body []byte) {
		g := start(t, memstick.InMemory())
		must(t, g.stick.MkdirAll(dir))
		g.write("DATA.BIN", withChecksum(body)) // or little would get past the checksum
		save, err := g.Load("00")
		if err != nil {
			if save.Data != nil {
				t.Fatalf("data came with %v", err)
			}
			return
		}
		must(t, g.Save("01", save))
		again, err := g.Load("01")
		if err != nil || !bytes.Equal(again.Data, save.Data) || again.Title != save.Title || !bytes.HasSuffix(body, save.Data) {
			t.Fatalf("what loaded does not save again; error %v", err)
		}
	})
}

func TestBackupLeftStagedByACrashOutlivesAFailedSave(t *testing.T) {
	g := start(t, memstick.InMemory(), 1, 2)
	must(t, g.stick.Rename(dir+"DATA.BAK", dir+"DATA.BAK.NEW"))
	g.write("DATA.BIN", nil)
	g.want(1, savedata.ErrRecovered)
	g.stick.SetCondition(memstick.Full)
	wantError(t, g.Save("00", numbered(3)), memstick.ErrFull)
	g.want(1, savedata.ErrRecovered)
}
