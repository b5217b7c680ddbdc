package glassay.harness.capture;

import glassay.golden.Capture;
import glassay.golden.ImageFileException;
import glassay.golden.ImageFiles;
import glassay.golden.Plane;
import glassay.harness.Case;
import glassay.harness.UsageException;
import glassay.harness.certify.CaseFilter;
import glassay.judge.execution.Execution;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Status;
import glassay.judge.picture.ImageComparison;
import glassay.report.Printable;
import glassay.report.folder.ReportFolder;
import glassay.report.result.CaseResult;
import glassay.report.run.Results;
import glassay.report.run.Run;
import glassay.state.image.SurfaceFormat;
import glassay.state.value.Box;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The judging of one frame that was captured elsewhere.
 *
 * @param ignoreAlpha whether to take a file with alpha as one without
 */
public record FrameCheck(String id, Path file, DescribedDevice device, ImageComparison images, boolean ignoreAlpha) {
    /**
     * Judges the frame, and writes a report if there is a folder for one.
     *
     * @throws UsageException with the cause and the remedy
     */
    public Results run(List<Case> catalogue, Optional<Path> out) {
        try {
            Case selected = CaseFilter.named(id, catalogue);
            PictureCase picture = PictureCase.of(selected, device, images);
            Judgement judgement = judge(selected, picture, ImageFiles.readColor(file));
            Run.Implementation assumed = Run.Implementation.of(picture.capabilities());
            Run run = Run.ofFrame(
                    id,
                    device.surface().label(),
                    Printable.label(images),
                    catalogue.size(),
                    new Run.Implementation("", file.toString(), "", assumed.extensions(), assumed.limits()));
            CaseResult result = CaseResult.of(selected.id(), selected.subject(), judgement, "");
            if (out.isEmpty()) {
                return new Results(run, List.of(result));
            }
            try (ReportFolder folder = new ReportFolder(out.get(), run)) {
                folder.append(result, new Execution(judgement, picture.script(), "", List.of(), List.of()));
                return folder.finish();
            }
        } catch (ImageFileException e) {
            throw new UsageException(String.valueOf(e.getMessage()), e);
        } catch (IOException e) {
            throw UsageException.cannotWrite(out.orElseThrow(), e);
        }
    }

    private Judgement judge(Case selected, PictureCase picture, Capture capture) {
        Plane frame = capture.plane();
        boolean withAlpha = capture.hasAlpha() && !ignoreAlpha;
        int[] colors = part(picture, frame, false);
        Judgement judgement = picture.judge(colors, withAlpha);
        List<String> notes = new ArrayList<>();
        if (!judgement.note().isEmpty()) {
            notes.add(judgement.note() + ".");
        }
        if (!withAlpha && picture.capabilities().surface().bits().alpha() > 0) {
            boolean aboutAlpha = judgement.status() == Status.INCONCLUSIVE
                    && picture.judge(picture.reference(), true).status() == Status.PASS;
            notes.add((ignoreAlpha ? "Alpha is ignored" : "The file has no alpha")
                    + (aboutAlpha
                            ? ", and the case is about alpha. Capture the frame with it, as PNG, TGA or TIFF."
                            : ", so the frame is judged on colour alone; any alpha shown is the reference's."));
        }
        if (judgement.status().isFailure()) {
            mistake(picture, frame, withAlpha).ifPresent(notes::add);
        } else {
            int most = PictureCase.scriptFor(selected, device.atBest()).tiles().size();
            if (most > picture.tileCount()) {
                notes.add("This is " + picture.tileCount() + " of the case's " + most + " tiles. For the others, say"
                        + " what the device has with --limit and --extensions, and capture the new script.");
            }
        }
        return judgement.noting(String.join(" ", notes));
    }

    /** A common slip in capturing that would explain a failure. The verdict stands, since the device may have made it. */
    private Optional<String> mistake(PictureCase picture, Plane frame, boolean withAlpha) {
        int[] colors = part(picture, frame, false);
        if (!picture.judge(part(picture, frame, true), withAlpha).status().isFailure()) {
            return Optional.of("It would not fail upside down: an image file shows the top row first,"
                    + " but glReadPixels gives the bottom row first.");
        }
        int[] swapped = Arrays.stream(colors)
                .map(color -> Integer.rotateRight(Integer.reverseBytes(color), Byte.SIZE))
                .toArray();
        if (!picture.judge(swapped, withAlpha).status().isFailure()) {
            return Optional.of("It would not fail with red and blue exchanged: check the capture's order of bytes.");
        }
        if (withAlpha && !picture.judge(colors, false).status().isFailure()) {
            return Optional.of("Only its alpha is wrong. If the capture does not keep alpha, give --ignore-alpha.");
        }
        return Optional.empty();
    }

    /** The pixels that the case reads, from a frame of just those or of the whole surface. */
    private int[] part(PictureCase picture, Plane frame, boolean upsideDown) {
        Box area = picture.area();
        SurfaceFormat surface = picture.script().surface();
        boolean whole = frame.width() == surface.width() && frame.height() == surface.height();
        if (!whole && (frame.width() != area.width() || frame.height() != area.height())) {
            throw new UsageException(file + " has " + frame.width() + " x " + frame.height() + " pixels, but " + id
                    + " reads " + area.width() + " x " + area.height() + " from a surface of " + surface.width() + " x "
                    + surface.height() + ". Capture what it reads or the whole surface, without scaling.");
        }
        return IntStream.range(0, area.width() * area.height())
                .map(index -> {
                    int y = index / area.width() + (whole ? area.y() : 0);
                    return frame.at(
                            index % area.width() + (whole ? area.x() : 0), upsideDown ? frame.height() - 1 - y : y);
                })
                .toArray();
    }
}
