package glassay.catalogue.generated.calls;

import static glassay.api.Gles.*;

import glassay.api.Command;
import glassay.catalogue.generated.random.RandomSource;
import glassay.state.StateTable;
import glassay.state.image.Image;
import glassay.state.image.PalettedFormat;
import glassay.state.image.PixelFormat;
import glassay.state.image.RenderTarget;
import glassay.state.object.Texture;
import glassay.state.token.texture.ImageTarget;
import glassay.state.value.Box;
import java.util.List;
import java.util.Optional;

/** Operands for the commands that move pixels, fitted to the images that the bound textures have. */
record ImageArguments(ArgumentValues draws) {
    List<Object> of(Command command) {
        RandomSource dice = draws.dice;
        ImageTarget target = target();
        Texture texture = draws.state().texture(target.kind());
        int level = dice.oneIn(3) ? dice.between(1, 3) : 0;
        // Further levels and faces mostly suit the first image, so that textures become complete.
        Optional<Image> base = texture.image(texture.targets().get(0), 0).filter(unused -> !dice.oneIn(3));
        int width = base.map(image -> Image.levelSize(image.width(), level)).orElseGet(this::side);
        int height = base.map(image -> Image.levelSize(image.height(), level))
                .orElseGet(() -> target == ImageTarget.TEXTURE_2D ? side() : width);
        Optional<Image> there = texture.image(target, level);
        PixelFormat format = there.or(() -> base)
                .map(Image::format)
                .filter(PixelFormat.class::isInstance)
                .map(PixelFormat.class::cast)
                .filter(unused -> !dice.oneIn(4))
                .orElseGet(() -> dice.pick(List.of(PixelFormat.values())));
        int code = format.base().code();
        Box part =
                part(there.map(Image::width).orElse(1), there.map(Image::height).orElse(1));
        PalettedFormat paletted = dice.pick(List.of(PalettedFormat.values()));
        return switch (command) {
            case TEX_IMAGE ->
                List.of(
                        target.code(),
                        level,
                        code,
                        width,
                        height,
                        0,
                        code,
                        format.type(),
                        pixels(format, width, height));
            case TEX_SUB_IMAGE ->
                List.of(
                        target.code(),
                        level,
                        part.x(),
                        part.y(),
                        part.width(),
                        part.height(),
                        code,
                        format.type(),
                        pixels(format, part.width(), part.height()));
            case COPY_TEX_IMAGE -> List.of(target.code(), level, code, corner(), corner(), width, height, 0);
            case COPY_TEX_SUB_IMAGE ->
                List.of(target.code(), level, part.x(), part.y(), corner(), corner(), part.width(), part.height());
            case COMPRESSED_TEX_IMAGE -> {
                int size = (int) paletted.byteSize(width, height, level + 1);
                yield List.of(target.code(), -level, paletted.code(), width, height, 0, size, draws.bytes(size));
            }
            case COMPRESSED_TEX_SUB_IMAGE -> {
                int size = (int) paletted.byteSize(part.width(), part.height(), 1);
                yield List.of(
                        target.code(),
                        level,
                        part.x(),
                        part.y(),
                        part.width(),
                        part.height(),
                        paletted.code(),
                        size,
                        draws.bytes(size));
            }
            default -> {
                RenderTarget source = draws.state().readTarget();
                Box read = part(Math.min(source.width(), 12), Math.min(source.height(), 12));
                long size = PixelFormat.RGBA_8888.byteSize(
                        read.width(), read.height(), draws.state().get(StateTable.PACK_ALIGNMENT));
                yield List.of(
                        read.x(), read.y(), read.width(), read.height(), GL_RGBA, GL_UNSIGNED_BYTE, draws.bytes(size));
            }
        };
    }

    ImageTarget target() {
        return draws.dice.oneIn(3) ? draws.dice.pick(ImageTarget.FACES) : ImageTarget.TEXTURE_2D;
    }

    /** Few sizes, so that images often match. */
    int side() {
        return draws.dice.pick(1, 2, 4, 4, 4, 8, 8, 16);
    }

    byte[] pixels(PixelFormat format, int width, int height) {
        return draws.bytes(format.byteSize(width, height, draws.state().get(StateTable.UNPACK_ALIGNMENT)));
    }

    private int corner() {
        return draws.dice.pick(0, 0, 0, 1, 3);
    }

    private Box part(int width, int height) {
        int x = draws.dice.between(0, width / 2);
        int y = draws.dice.between(0, height / 2);
        return new Box(
                x,
                y,
                draws.dice.between(Math.min(1, width - x), width - x),
                draws.dice.between(Math.min(1, height - y), height - y));
    }
}
