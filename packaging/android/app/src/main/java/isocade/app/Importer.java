package isocade.app;

import android.app.Activity;
import android.content.ActivityNotFoundException;
import android.content.Intent;
import android.net.Uri;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;

/** Reads a file that the player chooses, which takes no permission. Only the UI thread uses it. */
final class Importer {
    static final int REQUEST = 1;

    private final Activity activity;
    /** Zero unless a choice is awaited. If the system ends the process meanwhile, no game awaits it either. */
    private int mostBytes;

    Importer(Activity activity) {
        this.activity = activity;
    }

    void begin(int mostBytes) {
        if (this.mostBytes != 0) {
            return;
        }
        // Of any type, since a file that came through a chat seldom keeps its own.
        Intent picker = new Intent(Intent.ACTION_OPEN_DOCUMENT).addCategory(Intent.CATEGORY_OPENABLE).setType("*/*");
        try {
            activity.startActivityForResult(picker, REQUEST);
            this.mostBytes = mostBytes;
        } catch (ActivityNotFoundException error) {
            MainActivity.importEnded(null, "This device has no file picker.");
        }
    }

    /** The place is null if the player cancelled. */
    void finish(Uri place) {
        int limit = mostBytes;
        mostBytes = 0;
        if (place != null && limit != 0) {
            // The place may be a slow card, or another app's.
            new Thread(() -> read(place, limit), "import").start();
        }
    }

    private void read(Uri place, int limit) {
        ByteArrayOutputStream contents = new ByteArrayOutputStream();
        try (InputStream file = activity.getContentResolver().openInputStream(place)) {
            if (file == null) {
                throw new IOException("The chosen place did not answer.");
            }
            // readNBytes needs API 33.
            byte[] part = new byte[8192];
            for (int count; (count = file.read(part, 0, Math.min(part.length, limit - contents.size()))) > 0; ) {
                contents.write(part, 0, count);
            }
        } catch (IOException | RuntimeException error) {
            MainActivity.importEnded(null, String.valueOf(error.getMessage()));
            return;
        }
        MainActivity.importEnded(contents.toByteArray(), null);
    }
}
