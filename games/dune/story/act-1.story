# Act I. Arrakeen: forty uniforms are missing, and everyone is very kind to the new surveyor.

scene arrival opening dunes ouzel
prop city 22 206
prop moon 56 132
prop cart 2 334
title Two Moons | Deux lunes
en The shuttle has left you on the sands of Arrakis, under two moons. Ahead burn the lamps of Arrakeen, where House Atreides expects its youngest surveyor of wells. A man unfolds from behind a handcart, looking everywhere but at you. “Ouzel, outfitter. A stillsuit, a tent, the whole survival kit: eighty credits to you. The last owner hardly used it.”
fr La navette repart et vous laisse sur le sable d’Arrakis, sous les deux lunes. Au loin brûlent les lampes d’Arrakeen, où la Maison Atréides attend la plus jeune recrue de son service des puits. Un homme au regard fuyant sort de l’ombre d’une charrette. « Ouzel, fournisseur. Distille, tente, tout pour survivre : quatre-vingts crédits. Le défunt s’en est à peine servi. »
choice Buy the survival gear | Acheter l’équipement de survie
needs credits>=80
then credits-80 survival+2 +stillsuit +ouzel-friend
en He counts twice, astonished that nobody haggled, and quietly swaps the filter for one that works.
fr Il recompte, stupéfait qu’on ne marchande pas, puis remplace discrètement le filtre par un autre, qui fonctionne.
choice Ignore him and enter the city | L’ignorer et entrer dans la ville
then water-1
en His price follows you down the road, falling as it goes. The way is longer than it looked.
fr Son prix vous poursuit sur la route, en baissant. Le chemin est plus long qu’il n’en avait l’air.
choice Threaten to report him to the guards | Menacer de le dénoncer aux gardes
check diplomacy 5
then survival+1 fremen-5 +stillsuit +ouzel-grudge
en “A gift,” he says, “for the new masters.” He studies your face like a man learning a debt by heart.
fr « Cadeau, dit-il, pour les nouveaux maîtres. » Il apprend votre visage par cœur, comme on apprend une dette.
else atreides-5 +ouzel-grudge
en “The guards? I sold them their boots.” He wheels the cart away, and tells the story all over town.
fr « Les gardes ? C’est moi qui les chausse. » Il reprend sa charrette, et toute la ville saura l’histoire.

scene gate-suit gate city
if stillsuit !ouzel-grudge
look dawn
title Worn Backwards | À l’envers
en At the gate an old woman is sweeping sand from one side of the arch to the other. She stops when she sees your new suit. Her eyes are blue from lid to lid. Without asking, she takes you by the collar, undoes three straps and hauls on a fourth until you cough. “You had the heel pumps crossed. You would have died about Thursday.” Behind you, a file of Atreides troopers has begun to snigger.
fr Sous la porte, une vieille balaie le sable d’un pilier vers l’autre. À la vue de votre distille neuf, elle s’arrête. Elle a les yeux bleus d’une paupière à l’autre. Sans rien demander, elle vous empoigne au col, défait trois sangles, tire sur la quatrième à vous couper le souffle. « Les pompes des talons étaient croisées. Tu aurais tenu jusqu’à jeudi. » Derrière vous, une file de soldats Atréides commence à ricaner.
choice Ask her to show you again | Lui demander de recommencer
then survival+1 fremen+5 atreides-5
en She makes you do it six times, in front of everyone. The seventh time, she merely grunts.
fr Elle vous le fait refaire six fois, devant tout le monde. À la septième, elle se borne à grogner.
choice Have her inspect the troopers too | Lui faire inspecter les soldats
check diplomacy 5
then atreides+5 fremen+5
en Eleven of the twelve are wearing theirs wrong. Nobody sniggers after that.
fr Onze sur douze portent le leur de travers. On ne ricane plus.
else atreides-5
en The sergeant takes no lessons from sweepers, nor from surveyors. She goes back to her sand.
fr Le sergent n’a de leçons à recevoir ni des balais ni du service des puits. Elle retourne à son sable.

scene gate-bare gate city
if !stillsuit !ouzel-grudge
look dawn mirror
prop jars -45 332
title The Toll | L’octroi
en You reach the gate with split lips and a shirt stiff with salt. People stare at the sweat on your forehead as they might at coins dropped in the street. In the toll house a clerk, left over from the Harkonnen years, is charging a family of potters for the water in their own bodies, by weight. On the hook behind him hangs a row of confiscated stillsuits. He sees the hawk on your collar and slides the scales under the counter.
fr Vous atteignez la porte les lèvres fendues, la chemise raide de sel. On regarde la sueur de votre front comme on regarderait des pièces rouler sur le pavé. À l’octroi, un commis oublié là par les Harkonnen taxe une famille de potiers sur l’eau que contiennent leurs corps, au poids. Derrière lui pend une rangée de distilles confisqués. Il aperçoit le faucon de votre col et glisse la balance sous le comptoir.
choice Abolish the toll on the spot | Abolir la taxe sur-le-champ
then fremen+10 harkonnen-5 diplomacy+1
en You have no such authority, but he does not know it. The potters carry the scales off as a trophy.
fr Vous n’en avez pas le pouvoir, mais il l’ignore. Les potiers emportent la balance en trophée.
choice Buy a confiscated suit from him | Lui acheter un distille saisi
needs credits>=50
then credits-50 fremen-5 +stillsuit
en It fits well. A name is embroidered inside the collar, and you try not to read it.
fr Il vous va bien. Un nom est brodé dans le col ; vous tâchez de ne pas le lire.
choice Go through his account book | Éplucher son livre de comptes
then knowledge+1 atreides+5
en A tenth of the takings still goes, every week, to someone written down as V.
fr Le dixième de la recette va toujours, chaque semaine, à quelqu’un qui signe V.

scene gate-grudge gate city
if ouzel-grudge
look dawn right
prop cart -45 332
title News Travels | Les nouvelles vont vite
en Your reputation has taken a short cut and reached the gate before you. Three carters are sitting across the passage on an upturned barrow, in no hurry at all. “Here’s the one who frightens pedlars,” says the largest. “We had eighty years of that from the last lot. We were told that the hawk would be different.” Shutters open along the street. Nobody is smiling, and the sentry has found something of interest in the sky.
fr Votre réputation a pris un raccourci : elle est arrivée avant vous. Trois charretiers barrent le passage, assis sur une brouette renversée, et rien ne les presse. « Voilà donc la terreur des colporteurs, dit le plus gros. Les autres nous ont servi ça pendant quatre-vingts ans. Il paraît que le faucon, ce serait différent. » Des volets s’entrouvrent tout le long de la rue. La sentinelle vient de découvrir quelque chose de passionnant dans le ciel.
choice Admit it, and send Ouzel his due | Reconnaître le tort et payer Ouzel
needs credits>=40
then credits-40 fremen+10 -ouzel-grudge
en An apology from a noble house is such a novelty that they ask to hear it again.
fr Des excuses venant d’une grande Maison, c’est si nouveau qu’ils demandent à les réentendre.
choice Move the barrow yourself | Déplacer la brouette vous-même
check combat 5
then combat+1 harkonnen+5
en Two of them get up in time. The shutters close again, one by one.
fr Deux d’entre eux se lèvent à temps. Les volets se referment un à un.
else water-2 combat+1
en You learn a hold that is not taught on Caladan, and your flask empties into the dust.
fr Vous découvrez une prise qu’on n’enseigne pas sur Caladan, et votre gourde se vide dans la poussière.

scene briefing briefing store dorrec
prop papers -40 335
title Forty Coats | Quarante vareuses
en Captain Dorrec has her office in a linen cupboard, because it has only one door. On the desk stands a sealed jar of Caladan rain. “Officially you count wells,” she says. “So you can go anywhere and bore anyone. Good. Forty of our uniforms vanished between the ship and the stores. No boots, no rifles: just the coats, with the hawk on them. I want to know who needs to look like us, and I want to know before he does it.”
fr La capitaine Dorrec a pris pour bureau une lingerie, parce qu’il n’y a qu’une porte. Sur la table, un bocal scellé : de la pluie de Caladan. « Officiellement, vous comptez les puits. Vous pouvez donc aller partout et ennuyer tout le monde. Parfait. Quarante uniformes ont disparu entre le vaisseau et le magasin. Ni bottes ni fusils : rien que les vareuses, avec le faucon. Je veux savoir qui a besoin de nous ressembler, et avant qu’il ne s’en serve. »
choice Swear to tell her everything | Jurer de tout lui rapporter
then atreides+5 +dorrec-trust
en “Everything is a lot,” she says. But she writes your name on the short list, the one in her sleeve.
fr « Tout, c’est beaucoup. » Mais elle ajoute votre nom à la petite liste, celle de sa manche.
choice Ask to study the manifests | Demander à voir les bordereaux
then knowledge+1
en The crate was signed for by one of the household. The signature has been scraped off with great delicacy.
fr Quelqu’un de la Maison a signé pour la caisse. On a gratté le paraphe avec une grande délicatesse.
choice Ask for expenses | Réclamer des frais de mission
then credits+40 atreides-5
en She pays out of her own purse, slowly, so that you notice.
fr Elle paie de sa propre bourse, lentement, pour que vous le remarquiez.

scene compass compass residency aubin
look night mirror
prop compass -40 345
title A Present | Un présent
en Master Aubin taught you geometry, and how to swim. Now he keeps the Duke’s stores, and the dry air has shrunk him like an apple. He has pinned a tide table over his bed. “High water at four today,” he says. “At home.” Then he presses a brass compass into your hand, a beautiful thing, oddly heavy. “Keep it on you, especially if you should meet the desert people. Promise me. I should like to think that you can be found.”
fr Maître Aubin vous a appris la géométrie, et à nager. Il tient aujourd’hui les magasins du Duc, et l’air sec l’a ridé comme une pomme. Au-dessus de son lit, il a épinglé l’annuaire des marées. « Pleine mer à quatre heures, dit-il. Chez nous. » Puis il vous met dans la main une boussole de cuivre, fort belle, curieusement lourde. « Garde-la sur toi, surtout si tu rencontres les gens du désert. Promets. J’aimerais me dire qu’on peut te retrouver. »
choice Stay and talk about the sea | Rester à parler de la mer
then diplomacy+1 +aubin-heard
en He names every boat in the harbour. “I would do anything to die there,” he says, and then, “Forget that.”
fr Il nomme un à un les bateaux du port. « Je ferais n’importe quoi pour mourir là-bas. » Puis : « Oublie ça. »
choice Try the compass against the stars | Vérifier la boussole aux étoiles
check knowledge 5
then knowledge+1 +doubt
en Every eleventh second the needle shivers, as though something beside it had cleared its throat.
fr Toutes les onze secondes, l’aiguille frissonne, comme si quelque chose toussait à côté d’elle.
else survival+1
en It points north. At least you now know the stars of this place.
fr Elle indique le nord. Du moins connaissez-vous à présent les étoiles d’ici.

scene thief thief market nim
title The Straw | La paille
en In the crush of the market your flask grows lighter. You look down. A girl of about nine is walking in step with you, gazing innocently ahead, and drinking from your hip through a yard of surgical tube. She has not swallowed: her cheeks are as round as a trumpeter’s. When you catch her wrist she points, furious, to a doorway where a much smaller boy is waiting with his mouth open. A guard is already shouldering towards you.
fr Dans la cohue du marché, votre gourde s’allège. Vous baissez les yeux. Une gamine de neuf ans marche à votre pas, le regard candide, et vous siphonne la hanche au moyen d’un mètre de tuyau d’infirmerie. Elle n’avale pas : elle a des joues de trompettiste. Quand vous lui saisissez le poignet, elle désigne, furieuse, un porche où un tout petit garçon attend, la bouche ouverte. Déjà un garde fend la foule.
choice Fill a cup for both of them | Leur remplir un gobelet à chacun
then water-2 fremen+5 +nim-friend
en “Nim,” she says, when the boy has drunk. “I know all the roofs. You’ll need me.”
fr « Nim, dit-elle quand le petit a bu. Je connais tous les toits. Tu auras besoin de moi. »
choice Hire her as your eyes | L’engager comme guetteuse
needs credits>=15
then credits-15 +nim-friend
en She bites each coin, then returns your pencil, your seal and one of your buttons.
fr Elle mord chaque pièce, puis vous restitue votre crayon, votre cachet et l’un de vos boutons.
choice Hand her to the guard | La remettre au garde
then atreides+5 fremen-5 +nim-jailed
en She goes without a struggle, cheeks still full. The boy stays in the doorway.
fr Elle se laisse emmener, les joues toujours pleines. Le petit reste sous le porche.

scene dew-widow city city
look night left
prop marbles -35 335
title The Dew Widow | La veuve à la rosée
en Your first well is not a well. It is a roof, on which a widow sets out four hundred glass marbles every night and wipes them one by one before sunrise. The harvest is half a cup. Under the old law any source of water must be registered and taxed, and her neighbour, who has only two hundred marbles, has denounced her. She stands very straight while you open the register. It has a column for springs and a column for frauds.
fr Votre premier puits n’en est pas un. C’est une terrasse, où une veuve dispose chaque soir quatre cents billes de verre, qu’elle essuie une à une avant l’aube. La récolte est d’une demi-tasse. L’ancienne loi veut que toute source soit déclarée et taxée, et le voisin, qui n’a que deux cents billes, l’a dénoncée. Elle se tient très droite pendant que vous ouvrez le registre. Il y a une colonne pour les sources, une autre pour les fraudes.
choice Write “ornamental garden” | Inscrire « jardin d’agrément »
then fremen+10 atreides-5
en She does not thank you. But her brother comes in from the desert on market days, and she tells him everything.
fr Elle ne remercie pas. Mais son frère vient du désert les jours de marché, et elle lui raconte tout.
choice Stay until dawn to learn the trick | Veiller pour apprendre son art
then survival+1 water+1
en Dark glass cools first, and you wipe towards yourself. She lets you keep what you gather.
fr Le verre sombre refroidit le premier, et l’on essuie vers soi. Elle vous laisse votre récolte.
choice Apply the law | Appliquer la loi
then credits+20 atreides+5 fremen-10
en She pays in small coins. That evening the neighbour has six hundred marbles.
fr Elle paie en petite monnaie. Le soir même, le voisin possède six cents billes.

scene drill-yard city residency dorrec
favour dorrec-trust
look noon left
prop duel -35 340
title Unlearning | Désapprendre
en Dorrec has had the ballroom strewn with sand. “Shields off,” she tells the company. “Out there they draw worms, so you will fight naked, like honest people. All your lives you have been taught to slow the blade. Now be quick, or be dead.” She looks along the line for someone to make an example of, passes over thirty veterans, and throws a wooden knife at your feet. The veterans make room with real tenderness.
fr Dorrec a fait sabler la salle de bal. « Coupez les boucliers, dit-elle à la compagnie. Là-bas, ils attirent les vers ; vous vous battrez donc tout nus, comme d’honnêtes gens. On vous a appris toute votre vie à retenir la lame. Désormais, c’est vite ou jamais. » Elle cherche dans le rang de quoi faire un exemple, néglige trente vétérans et jette un couteau de bois à vos pieds. Les vétérans s’écartent avec une vraie tendresse.
choice Attack before she has finished | Attaquer sans la laisser finir
check combat 5
then combat+2 atreides+5 +dorrec-trust
en You touch her sleeve. She breaks your grip, sits on you, and says that it was nearly good.
fr Vous touchez sa manche. Elle vous désarme, s’assied sur vous et déclare que c’était presque bien.
else combat+1 water-1
en You get to know the ceiling, which is painted with clouds. By evening you are falling much better.
fr Vous faites connaissance avec le plafond, qui est peint de nuages. Le soir, vous tombez déjà beaucoup mieux.
choice Watch her feet, and give ground | Observer ses pieds et rompre
then survival+1 combat+1 atreides-5
en They jeer, but you see how sand steals half of every step, and how she allows for it.
fr On vous hue, mais vous voyez que le sable vole la moitié de chaque pas, et comment elle en tient compte.

scene archive city residency aubin
favour aubin-heard
look lamp right
prop papers -40 340
title The Blank on the Map | Le blanc de la carte
en The Harkonnen burned their archives before leaving, but paper keeps well here, even as ash. You spend a night with Aubin lifting black leaves on a palette knife and reading them by slanted light. They are flight logs. Sixty sorties, all over the same empty quarter to the south, all marked “not found”. One word recurs: Kharif. “A village, I suppose,” says Aubin. His hand jerks, and a whole page falls to soot.
fr Les Harkonnen ont brûlé leurs archives en partant, mais ici le papier se conserve, même en cendres. Vous passez la nuit, avec Aubin, à soulever des feuillets noirs au couteau pour les lire en lumière rasante. Ce sont des carnets de vol. Soixante sorties, toutes au-dessus du même désert, au sud, toutes conclues par « introuvable ». Un mot revient : Kharif. « Quelque village, je suppose », dit Aubin. Sa main tressaute, et une page entière tombe en suie.
choice Copy out the routes | Relever les itinéraires
then knowledge+2
en By morning you know the south better than those who failed to find anything in it.
fr Au matin, vous connaissez le sud mieux que ceux qui n’y ont rien trouvé.
choice Ask why his hand is shaking | Lui demander pourquoi il tremble
check diplomacy 5
then diplomacy+1 +doubt
en “Age,” he says. But it is your pocket that he looks at, the one with the compass.
fr « L’âge », dit-il. Mais c’est votre poche qu’il regarde, celle de la boussole.
else knowledge+1
en He corrects your grammar and goes to bed. You finish the box alone.
fr Il corrige votre syntaxe et va se coucher. Vous finissez le carton sans lui.
choice Crush every page that names Kharif | Détruire tout ce qui nomme Kharif
then fremen+10 harkonnen-5
en The servant who carries out the soot has very blue eyes, and has been able to read all along.
fr Le domestique qui emporte la suie a les yeux très bleus, et il a toujours su lire.

scene beetles city market
favour credits<=30
look lamp mirror
prop beetles 0 340
title The Beetle Race | La course de scarabées
en Behind the rope-makers’ stalls, spice crews on leave are racing beetles across a hot griddle towards a single drop of water. A month’s pay changes hands every minute. The favourite, Emperor, belongs to a one-eared smuggler named Jessamy Roke, and has won nine times running. You notice that she always sets him down herself, and that she always licks her thumb first. She notices you noticing. “Is the government betting,” she asks, “or just looking?”
fr Derrière les cordiers, des équipages en permission font courir des scarabées sur une plaque brûlante, vers une unique goutte d’eau. Un mois de solde change de mains à la minute. Le favori, Empereur, neuf victoires de suite, appartient à une contrebandière qui n’a qu’une oreille, Jessamy Roke. Vous remarquez qu’elle le pose toujours elle-même, et qu’elle se lèche d’abord le pouce. Elle remarque que vous remarquez. « Le gouvernement parie, demande-t-elle, ou il regarde ? »
choice Bet on Emperor and say nothing | Miser sur Empereur sans rien dire
then credits+30 +smugglers atreides-5
en Damp feet run faster. “Discreet,” says Roke, paying up. “Ask for me if you’re ever lost.”
fr À pattes mouillées, on court plus vite. « J’aime la discrétion, dit Roke en payant. Réclame-moi si tu te perds. »
choice Expose the trick | Dévoiler la tricherie
check combat 5
then atreides+10 combat+1
en The crews get their pay back, and carry you round the market on the griddle, once it has cooled.
fr Les équipages récupèrent leur solde et vous portent en triomphe sur la plaque, une fois refroidie.
else credits-20 combat+1
en You are right, and it is established at length, under a table, that this does not matter.
fr Vous avez raison ; on vous démontre longuement, sous une table, que la question n’est pas là.

scene ice city residency
favour atreides>=55
look lamp mirror
prop swan 0 272
title The Ice Swan | Le cygne de glace
en The water merchants give a dinner for the new administration. The centrepiece is a swan carved from polar ice, life size, and the whole elegance of the thing is that nobody touches it. It drips all evening into a bed of sand. The servants keep their eyes on the wall. Towards dessert the head of the guild, who has been calling you by the wrong name, invites the Duke’s surveyor to propose a toast to prosperity.
fr Les marchands d’eau offrent un dîner à la nouvelle administration. Au centre de la table trône un cygne grandeur nature, taillé dans la glace du pôle, et tout le raffinement consiste à n’y pas toucher. Il s’égoutte, la soirée durant, sur un lit de sable. Les domestiques fixent le mur. Vers le dessert, le doyen de la corporation, qui écorche votre nom depuis le potage, prie le service des puits de porter un toast à la prospérité.
choice Snap off its neck for the kitchens | Décapiter le cygne pour l’office
then fremen+10 atreides-5 water+1
en The silence is magnificent. By midnight the story has crossed the Shield Wall.
fr Le silence est superbe. À minuit, l’histoire a déjà franchi le Bouclier.
choice Toast them into funding a fountain | Leur soutirer une fontaine publique
check diplomacy 6
then diplomacy+1 atreides+10 fremen+5
en You thank them so warmly for the gift that none dares to say he never offered it.
fr Vous les remerciez si chaudement de ce don que nul n’ose dire qu’il ne l’a pas fait.
else diplomacy+1 atreides-5
en They applaud, as one does a child who has recited. Somebody gives you a sweet.
fr On applaudit comme à la récitation d’un enfant. Quelqu’un vous donne un bonbon.
choice Say little, and listen | Parler peu, écouter beaucoup
then knowledge+1 harkonnen+5
en Three of them have stopped giving credit beyond the night when the moons meet. They do not say why.
fr Trois d’entre eux ne font plus crédit au-delà de la nuit où les lunes se croisent. Ils ne disent pas pourquoi.

scene bucket city city
favour harkonnen<=-55
look noon right mirror
prop well -10 335
title Down the Shaft | Au fond du puits
en Well Seventeen has been dry for a century, but the register wants its depth. You are sixty feet down, turning slowly on the rope with a lamp in your teeth, when the rope begins to hum. Someone up there is sawing at it, without haste, whistling a Giedi Prime dance tune. Level with your knees, an old side gallery breathes cold air. Above you the disc of sky has a head in it.
fr Le puits Dix-Sept est à sec depuis un siècle, mais le registre exige sa profondeur. Vous tournez lentement au bout de la corde, à vingt mètres sous terre, la lampe entre les dents, quand le chanvre se met à vibrer. Là-haut, quelqu’un scie, sans hâte, en sifflant un air à danser de Giedi Prime. À hauteur de vos genoux, une vieille galerie souffle son haleine froide. Dans le rond du ciel, il y a une tête.
choice Climb faster than he saws | Grimper plus vite qu’il ne scie
check combat 6
then combat+1 harkonnen-10 +proof
en You come over the rim with one strand left. He flees without his coat: green, a hawk, and a receipt signed Vorsk.
fr Il reste un toron quand vous surgissez. Il fuit sans sa vareuse : verte, un faucon, et un reçu signé Vorsk.
else water-2 survival+1
en The sand at the bottom is soft. It is two days before anyone needs the register.
fr Le sable du fond est moelleux. Il se passe deux jours avant qu’on ait besoin du registre.
choice Swing into the gallery | Se jeter dans la galerie
then survival+1 knowledge+1
en It is Fremen work, older than the city. You follow the draught and come out in a bakery.
fr C’est un ouvrage fremen, plus vieux que la ville. Vous suivez le courant d’air et ressortez dans une boulangerie.

scene ouzel-stall city market ouzel
if !ouzel-grudge
favour !stillsuit
look left
prop cart -40 335
title The Back of the Shop | L’arrière-boutique
en By daylight Ouzel has a stall, and under the stall a hole, where he receives his better customers on their knees. He shows you a Fremen stillsuit, supple as an eyelid; a treatise on worms with the last chapter bitten off; and, lowering his voice, nothing at all. “That is the dearest item. It is what I did not see last week, being loaded on a cart, by men who did not pay me to forget it.”
fr De jour, Ouzel tient un étal, et sous l’étal un trou, où il reçoit à genoux sa meilleure clientèle. Il vous présente un distille fremen, souple comme une paupière ; un traité des vers dont le dernier chapitre a été mordu ; enfin, baissant la voix, rien du tout. « C’est l’article le plus cher. Il s’agit de ce que je n’ai pas vu charger sur une charrette, l’autre semaine, par des gens qui ont négligé de payer mon oubli. »
recall ouzel-friend
en For his first customer, he adds, there is tea.
fr Pour qui paie sans marchander, ajoute-t-il, il y a du thé.
choice Buy the Fremen suit | Acheter le distille fremen
needs credits>=60
then credits-60 survival+2 +stillsuit +ouzel-friend
en “Nobody died in this one,” he says, a little wistfully.
fr « Personne n’est mort dans celui-là », dit-il avec une pointe de regret.
choice Buy what he did not see | Acheter ce qu’il n’a pas vu
needs credits>=15
then credits-15 knowledge+1 +ouzel-friend +doubt
en Green coats, six drums, and a watchmaker who had been asked to hollow out something made of brass.
fr Des vareuses vertes, six fûts, et un horloger à qui l’on avait fait évider un objet de cuivre.
choice Leaf through the treatise | Feuilleter le traité
then knowledge+1
en The author recommends standing perfectly still. It is there that the book stops.
fr L’auteur recommande une parfaite immobilité. C’est là que le livre s’arrête.

scene nim-cell city cell nim
if nim-jailed
weight 8
prop bars -100 325
title Scratches | Des bâtons sur le mur
en Counting cisterns takes you through the Residency cells. Nim is in the last one. Prisoners get two cups a day, more than she has ever had, and she looks worse. Then you see the rag. She soaks it, ties it to a thread unpicked from her hem, and lowers it through the grating to the street, where someone very small is standing. “He can’t reach when it’s windy,” she says, without turning round. “It was windy yesterday.”
fr L’inventaire des citernes vous mène aux cachots de la Résidence. Nim occupe le dernier. Les détenus touchent deux tasses par jour, plus qu’elle n’en a jamais eu, et elle a plus mauvaise mine qu’avant. Puis vous voyez le chiffon. Elle le trempe, le noue à un fil tiré de son ourlet et le descend par la grille jusqu’à la rue, où se tient quelqu’un de très petit. « Quand il y a du vent, il n’y arrive pas, dit-elle sans se retourner. Hier, il y avait du vent. »
choice Withdraw the charge | Retirer votre plainte
then atreides-5 fremen+10 -nim-jailed +nim-friend
en You swear that you offered her the tube yourself. She kicks your shin on the way out, but not hard.
fr Vous jurez lui avoir offert le tuyau. En sortant, elle vous décoche un coup de pied, mais pas fort.
choice Take the boy some water yourself | Porter vous-même à boire au petit
then water-2 diplomacy+1
en He drinks it all, then goes back to stand under the grating.
fr Il boit tout, puis retourne se poster sous la grille.
choice Finish counting the cisterns | Achever l’inventaire
then atreides+5 harkonnen+5
en There are fourteen. Your report is commended for its neatness.
fr Il y en a quatorze. On loue la netteté de votre rapport.

scene nim-roofs city city nim
if nim-friend
weight 4
look mirror left
prop troop -30 335
title The Upper Road | Le chemin d’en haut
en Nim’s Arrakeen has no streets. It has ledges, awnings, a plank, and a jump that she describes afterwards. She shows you which chimneys give a little steam and who owns the right to lick them. At sunset she makes you lie flat on the dyers’ dome. Below, in a walled yard, forty men are learning to march. A corporal strikes them whenever they swing their arms the Harkonnen way. “They do it every night,” she whispers. “Is it a play?”
fr L’Arrakeen de Nim n’a pas de rues. Elle a des corniches, des auvents, une planche, et un saut dont elle vous prévient après. Elle vous montre les cheminées qui donnent un peu de buée, et vous dit qui a le droit de les lécher. Au couchant, elle vous aplatit sur le dôme des teinturiers. En bas, dans une cour close, quarante hommes apprennent à marcher au pas. Un caporal frappe ceux qui balancent les bras à la Harkonnen. « C’est tous les soirs, souffle-t-elle. C’est du théâtre ? »
choice Crawl close enough to hear | Ramper pour les entendre
check survival 6
then survival+1 +password
en The sentry says “Low tide”. The answer is “Long way home”. Somebody from Caladan chose those words.
fr La sentinelle dit « Marée basse » ; on répond « Long retour ». Ces mots-là viennent de quelqu’un de Caladan.
else water-1 harkonnen-10
en A tile goes. You do the jump again, in the other direction, under fire.
fr Une tuile cède. Vous refaites le saut en sens inverse, sous les balles.
choice Run and tell Dorrec | Courir prévenir Dorrec
then atreides+10 +dorrec-trust
en The yard is empty when she arrives. But she counts forty sets of footprints, and looks at you differently.
fr La cour est vide quand elle arrive. Mais elle y compte quarante paires d’empreintes, et vous regarde autrement.

scene prisoner city market
weight 4
look noon right
prop pump -10 338
title The Man at the Pump | L’homme de la pompe
en A crowd has caught a Fremen youth beside the public pump, with a wrench in his hand. They have tied him to the spout, in full sun, and slit his stillsuit from neck to navel. He has not said a word. But you have read the plans of that pump, and the gasket lying at his feet is the old one, cracked right through. He was not stealing. He heard it leak from the street and could not bear it.
fr La foule a surpris un jeune Fremen près de la pompe publique, une clef à la main. On l’a lié au bec, en plein soleil, et l’on a fendu son distille du col au nombril. Il n’a pas dit un mot. Mais vous connaissez les plans de cette pompe, et le joint qui traîne à ses pieds est l’ancien, fendu de part en part. Il ne volait pas. De la rue, il a entendu la fuite, et il n’a pas pu le supporter.
choice Show them the gasket | Leur montrer le joint
check knowledge 4
then fremen+10 knowledge+1 +rescue
en The pump gives a fifth more than it did. “Yazid,” says the youth, untied. “My sister will hear of this.”
fr La pompe débite un cinquième de plus. « Yazid, dit le garçon délié. Ma sœur le saura. »
else fremen+5 water-1
en Nobody wants a lecture. You can only stand so that your shadow covers him, until they tire.
fr Personne ne veut d’un cours. Il ne vous reste qu’à lui faire de l’ombre jusqu’à ce qu’ils se lassent.
choice Cut him loose, blade bare | Le délier, lame au clair
then fremen+10 atreides-10 +rescue
en There will be complaints. He gives his name, Yazid, and finishes tightening the nut before he runs.
fr Il y aura des plaintes. Il dit son nom, Yazid, et achève de serrer l’écrou avant de fuir.
choice Leave it to the magistrate | Laisser faire le juge
then atreides+5 fremen-5
en The magistrate sits on Tuesdays. In the morning the ropes are empty, and the pump is leaking again.
fr Le juge siège le mardi. Au matin, les cordes sont vides, et la pompe fuit de nouveau.

scene oranges factor den vorsk
title Oranges | Les oranges
en The invitation smells of fruit. Factor Vorsk has stayed behind to wind up the Harkonnen’s accounts, in a red room where a tree grows in a tub. He peels an orange in one long ribbon, breathes it in, and drops the flesh in the bin. “I only care for the beginning of things. They will send you south, you know. I collect travellers’ impressions: rocks, people, doors. A hundred and fifty credits, and you need not even write often.”
fr L’invitation sent le fruit. Resté sur place pour solder les comptes des Harkonnen, l’intendant Vorsk reçoit dans un salon rouge où un arbre pousse en caisse. Il pèle une orange d’un seul ruban, la respire, et jette la chair au panier. « Je n’aime que le début des choses. On va vous envoyer dans le sud, savez-vous ? Je collectionne les impressions de voyage : les rochers, les gens, les portes. Cent cinquante crédits, et vous n’aurez même pas à écrire souvent. »
choice Take the money | Prendre l’argent
then credits+150 harkonnen+30 +bought
en He has the receipt ready. Your name is already on it, correctly spelled.
fr Le reçu est prêt. Votre nom y figure déjà, sans une faute.
choice Refuse, and take the orange | Refuser, et ramasser l’orange
then water+1 harkonnen-10 atreides+5
en You eat it in front of him. “No matter,” he says pleasantly. “You’ll be useful anyway.”
fr Vous la mangez sous son nez. « Peu importe, dit-il aimablement. Vous servirez quand même. »
choice Seem tempted, and let him talk | Feindre d’hésiter, le faire parler
check diplomacy 6
then diplomacy+1 harkonnen+10 +doubt
en At the door he hopes that you will not lose your compass. You had not mentioned it.
fr Sur le seuil, il vous souhaite de ne pas égarer votre boussole. Vous n’en aviez pas parlé.
else harkonnen-5 atreides-5
en You leave an hour later, having told him a good deal about the garrison.
fr Vous sortez une heure plus tard, en lui ayant beaucoup appris sur la garnison.

scene seamstress clue store
look night mirror
prop coat 0 338
title Green Thread | Du fil vert
en There is one seamstress in Arrakeen who has run out of green thread. She is blind, and works in a cellar to save on light. Yes, forty coats, all to be let out at the shoulders, for bigger men. And an odd request: the hawks were to be sewn on loosely, with three stitches, so as to come off in a struggle. “Who wants to leave his badge behind?” she asks. She kept the order slip, to wrap her needles in.
fr Une seule couturière, dans Arrakeen, est à court de fil vert. Elle est aveugle et travaille à la cave, où le loyer est moindre. Oui, quarante vareuses, toutes à élargir aux épaules, pour des hommes plus forts. Et une drôle d’exigence : les faucons ne devaient tenir que par trois points, de manière à s’arracher dans une bagarre. « Qui donc tient à laisser son insigne derrière lui ? » Elle a gardé le bon de commande pour y piquer ses aiguilles.
choice Buy the slip, and her passage out | Payer le bon, et sa fuite
needs credits>=20
then credits-20 +proof
en It bears Vorsk’s seal. She leaves with the evening caravan, an hour before her cellar catches fire.
fr Il porte le sceau de Vorsk. Elle part avec la caravane du soir, une heure avant que sa cave ne brûle.
choice Persuade her to trust the Duke | La convaincre de se fier au Duc
check diplomacy 6
then atreides+5 +proof
en She feels your face for a long time, then hands over the paper, needles and all.
fr Elle vous palpe longuement le visage, puis vous tend le papier, aiguilles comprises.
else knowledge+1
en She has outlived three governors by trusting none. She eats the slip.
fr Elle a enterré trois gouverneurs en ne se fiant à aucun. Elle mange le bon.

scene warehouse clue store
favour combat>=6
look poison
prop drums -20 335
title Six Drums | Six fûts
en The cart tracks end at a bonded warehouse with Harkonnen seals on the door and a hole in the roof. Inside stand six steel drums, freshly painted Atreides green. There is not an insect in the place. A drop has run down one of the drums, and on the floor beneath it lies a ring of dead mice, nose inwards, like the petals of a flower. In a glass booth the watchman is asleep on the delivery book.
fr Les ornières s’arrêtent devant un entrepôt sous douane : scellés harkonnen à la porte, trou dans le toit. À l’intérieur, six fûts d’acier, repeints de frais en vert Atréides. Pas un insecte. Une goutte a coulé le long de l’un d’eux, et par terre, tout autour, des souris mortes font cercle, le museau vers le centre, comme les pétales d’une fleur. Dans sa guérite vitrée, le gardien dort sur le livre des expéditions.
choice Take the book from under him | Lui arracher le livre
check combat 5
then combat+1 harkonnen-10 +proof
en He wakes, briefly. The entry reads: “For Kharif, when located. Vorsk.” By dawn the drums are gone.
fr Il se réveille, brièvement. On lit : « Pour Kharif, dès localisation. Vorsk. » À l’aube, les fûts ont disparu.
else water-2 harkonnen-10
en He was not asleep. You leave by the roof, without the book or your flask.
fr Il ne dormait pas. Vous repartez par le toit, sans le livre ni votre gourde.
choice Take a sample and study it | Prélever la goutte et l’analyser
check knowledge 6
then knowledge+1 +antidote
en After nine failures, plain kiln ash and spice turn it to a harmless curd. You fill a bag.
fr Au dixième essai, un mélange de cendre et d’épice la fait cailler, inoffensive. Vous en remplissez un sac.
else water-1 knowledge+1
en The fumes alone put you in bed for a day. One drum would kill a lake.
fr Les vapeurs suffisent à vous aliter tout un jour. Un seul fût tuerait un lac.

scene taster clue city
favour knowledge>=7
look poison left
prop coffee 0 338
title The Taster | Le goûteur
en A man has been asking for someone from the wells. You find him on a roof, wrapped in blankets in the heat. For twenty years he tasted Vorsk’s meals; last month he was given a glass of water and asked only whether he noticed anything. He did not. “That was the point,” he says. “They’ve made enough for a reservoir. I have worked out the remedy, a little late. I have breath for that or for a deposition. Not both.”
fr Un homme réclame quelqu’un du service des puits. Vous le trouvez sur une terrasse, grelottant sous ses couvertures en pleine chaleur. Vingt ans durant, il a goûté les plats de Vorsk ; le mois dernier, on lui a tendu un verre d’eau en lui demandant seulement s’il remarquait quelque chose. Rien. « C’était le but. Ils en ont de quoi traiter un réservoir. J’ai trouvé le remède, un peu tard. Il me reste du souffle pour la recette ou pour une déposition. Pas pour les deux. »
choice Take down the remedy | Noter le remède
then +antidote
en Kiln ash and spice, three to one. He makes you repeat it, and complains that it wants salt.
fr Cendre et épice, trois pour un. Il vous le fait répéter, et regrette que cela manque de sel.
choice Take down his testimony | Recueillir sa déposition
then atreides+5 +proof
en He signs at sunset. It is the first time that he has put his name to a criticism.
fr Il signe au coucher du soleil. C’est la première fois qu’il met son nom au bas d’une critique.

scene orders orders residency dorrec
look night
prop papers -40 342
title South | Vers le sud
en Dorrec lays it out with pins. Men dressed as Atreides; something in drums; and somewhere in the south a Fremen stronghold, Sietch Kharif, with the savings of twelve generations in one cistern. “Foul that in our coats, and every knife in the desert turns on the Duke. The Baron need only wait. Our luck is that Vorsk can’t find the place. So find it first, and warn them. There’s a spice flight at dawn. You may draw one thing from stores.”
fr Dorrec expose l’affaire avec des épingles. Des hommes habillés en Atréides ; quelque chose dans des fûts ; et, quelque part au sud, un repaire fremen, le sietch Kharif, où l’épargne de douze générations dort dans une seule citerne. « Qu’on la souille sous notre uniforme, et tous les couteaux du désert se tournent contre le Duc. Le Baron n’aura qu’à attendre. Par chance, Vorsk ne trouve pas l’endroit. Trouvez-le avant lui, prévenez-les. Un vol part à l’aube. Prenez une chose au magasin. »
recall bought
en She does not ask about your new purse.
fr Elle ne dit rien de votre bourse neuve.
recall harkonnen<=-65
en Vorsk, she adds, has put a price on you. It is the first good report that she has had.
fr Vorsk, ajoute-t-elle, a mis votre tête à prix. C’est le premier bon rapport qu’elle reçoit sur vous.
choice All the water you can carry | Toute l’eau que vous pourrez porter
then water+5
en Aubin fills the flasks himself, and spills some. He asks whether you have the compass.
fr Aubin remplit lui-même les gourdes, et en renverse. Il demande si vous avez bien la boussole.
choice A new stillsuit, and spare filters | Un distille neuf et des filtres
then water+1 survival+1 +stillsuit
en It is regulation issue and smells of glue, but it holds.
fr C’est le modèle réglementaire : il sent la colle, mais il est étanche.
choice A letter under the Duke’s seal | Une lettre au sceau du Duc
needs atreides>=55
then water+2 diplomacy+2
en It is four lines long and asks for nothing. You read it until you know how that is done.
fr Elle tient en quatre lignes et ne demande rien. Vous la relisez jusqu’à comprendre comment c’est fait.
choice Lay Vorsk’s money on her desk | Poser sur sa table l’argent de Vorsk
needs bought credits>=150
then credits-150 water+3 harkonnen-30 -bought +dorrec-trust
en “I was wondering,” she says, and tears up a paper that had your name on it.
fr « Je me demandais », dit-elle ; et elle déchire un papier où figurait votre nom.
