package savedata

import "github.com/gopsp/gopsp/memstick/savedata/internal/sfo"

const (
	keyTitle  = "SAVEDATA_TITLE"
	keyDetail = "SAVEDATA_DETAIL"
)

// encodeParam returns the PARAM.SFO of an unencrypted save.
func encodeParam(folder, gameTitle string, save Save) []byte {
	text := func(key string, reserved int, value string) sfo.Field {
		return sfo.Field{Key: key, Format: sfo.Text, Reserved: reserved, Value: []byte(value)}
	}
	files := make([]byte, 99*32)
	copy(files, dataFile)
	return sfo.Encode([]sfo.Field{
		text("CATEGORY", 4, "MS"),
		{Key: "PARENTAL_LEVEL", Format: sfo.Number, Reserved: 4, Value: make([]byte, 4)},
		text(keyDetail, maxDetail+1, save.Detail),
		text("SAVEDATA_DIRECTORY", 64, folder),
		{Key: "SAVEDATA_FILE_LIST", Format: sfo.Raw, Reserved: len(files), Value: files},
		{Key: "SAVEDATA_PARAMS", Format: sfo.Raw, Reserved: 128, Value: make([]byte, 128)},
		text(keyTitle, maxTitle+1, save.Title),
		text("TITLE", maxTitle+1, gameTitle),
	})
}

// titles returns what PARAM.SFO says of a save whose data cannot be read, or
// nothing if it cannot be read either.
func (f folder) titles() (title, detail string) {
	file, err := f.read(paramFile, sfo.MaxSize)
	if err != nil {
		return "", ""
	}
	fields, err := sfo.Parse(file)
	if err != nil {
		return "", ""
	}
	for _, field := range fields {
		switch field.Key {
		case keyTitle:
			title = string(field.Value)
		case keyDetail:
			detail = string(field.Value)
		}
	}
	return title, detail
}
